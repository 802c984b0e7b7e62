import type { announcements } from '#server/content/tables.ts';
import { bullets, paragraphs } from '#server/bundled/html.ts';
import type { Calendar, Media } from './writing.ts';

export const demoAnnouncements = (media: Media, { daysBefore }: Calendar): (typeof announcements.$inferInsert)[] => [
  {
    id: 'demo-play-money',
    popular: true,
    startsAt: daysBefore(0),
    imageUrl: media('promotions/welcome.webp'),
    title: { th: 'ยินดีต้อนรับสู่เทศกาลโคมลอย', en: 'Welcome to the lantern festival' },
    content: {
      th: paragraphs(
        'ทุกเกมที่นี่ใช้เหรียญสำหรับเล่น ไม่ต้องซื้อ และแลกเป็นเงินจริงไม่ได้',
        'เพิ่งมาครั้งแรกใช่ไหม เริ่มจาก<a href="/m/help?tag=start">คู่มือเริ่มต้นใช้งาน</a>ได้เลย',
      ),
      en: paragraphs(
        'Every game here uses play coins. They cannot be bought, and they have no cash value.',
        'New here? Begin with <a href="/m/help?tag=start">Getting started</a>.',
      ),
    },
  },
  {
    id: 'demo-offline',
    startsAt: daysBefore(3),
    imageUrl: media('promotions/home-screen.webp'),
    title: { th: 'เน็ตหลุดก็ยังเปิดดูได้', en: 'The lobby opens without a signal' },
    content: {
      th: paragraphs(
        'หลังเข้าใช้ครั้งแรก คุณเปิดดูรายชื่อเกม โปรโมชั่น และศูนย์ช่วยเหลือได้แม้ออฟไลน์ ส่วนการเล่นเกมยังต้องใช้อินเทอร์เน็ต',
        '<a href="/m/help?tag=offline">ดูว่าอะไรใช้ได้บ้างเมื่อออฟไลน์</a>',
      ),
      en: paragraphs(
        'After your first visit, game lists, promotions and help open even when you are offline. Playing still needs a connection.',
        '<a href="/m/help?tag=offline">See what works offline</a>.',
      ),
    },
  },
  {
    id: 'demo-scams',
    popular: true,
    startsAt: daysBefore(8),
    title: { th: 'เราไม่มีวันขอรหัสผ่านของคุณ', en: 'We will never ask for your password' },
    content: {
      th:
        paragraphs('ใครก็ตามที่ขอรหัสผ่าน รหัส SMS หรือเงินจากคุณ ไม่ใช่ทีมงานของเรา') +
        bullets('ไม่มีการซื้อขายเหรียญ ไม่ว่าช่องทางใด', 'หากเผลอบอกรหัสผ่านไปแล้ว ให้เปลี่ยนทันที'),
      en:
        paragraphs('Anyone who asks for your password, an SMS code or money is not one of our staff.') +
        bullets('Coins are not bought or sold, anywhere.', 'If you have given your password away, change it now.'),
    },
  },
  {
    id: 'demo-breaks',
    startsAt: daysBefore(14),
    title: { th: 'เล่นให้สนุก อย่าลืมพักบ้าง', en: 'Enjoy the games, and take breaks' },
    content: {
      th: paragraphs(
        'ทุกเกมแสดงเวลาที่เล่นและผลสุทธิของคุณ ลองดูเป็นระยะ และหยุดเมื่อถึงเวลาที่ตั้งใจไว้',
        '<a href="/m/help?tag=safer-play">อ่านเรื่องการเล่นอย่างปลอดภัย</a>',
      ),
      en: paragraphs(
        'Every game shows how long you have played and your net result. Look at them now and then, and stop when you meant to.',
        '<a href="/m/help?tag=safer-play">Read about safer play</a>.',
      ),
    },
  },
  {
    id: 'demo-popup-welcome',
    type: 'PU',
    execution: 'B',
    startsAt: daysBefore(0),
    imageUrl: media('promotions/welcome.webp'),
    title: { th: '5,000 เหรียญรอคุณอยู่', en: '5,000 play coins are waiting' },
    content: {
      th: paragraphs('สมัครฟรี แล้วเริ่มเล่นได้ทันที เหรียญแลกเป็นเงินจริงไม่ได้'),
      en: paragraphs('Joining is free, and you can play at once. Coins have no cash value.'),
    },
    linkage: '/m/register',
    action: { th: 'รับเหรียญ', en: 'Get my coins' },
  },
  {
    id: 'demo-popup-install',
    type: 'PU',
    execution: 'B',
    startsAt: daysBefore(1),
    imageUrl: media('promotions/home-screen.webp'),
    title: { th: 'พกล็อบบี้ไปได้ทุกที่', en: 'Take the lobby with you' },
    content: {
      th: paragraphs('เพิ่มลงหน้าจอโฮมได้โดยไม่ต้องผ่านสโตร์ เปิดเต็มจอ และดูเกมได้แม้ออฟไลน์'),
      en: paragraphs('Add it to your home screen, with no app store. It opens full screen, and offline too.'),
    },
    linkage: '/m/help?tag=install',
    action: { th: 'ดูวิธีติดตั้ง', en: 'See how' },
  },
  {
    id: 'demo-popup-sign-in',
    type: 'PU',
    execution: 'A',
    startsAt: daysBefore(0),
    imageUrl: media('promotions/sign-in.webp'),
    title: { th: 'ของขวัญเช็กอินรายวัน', en: 'A gift for signing in' },
    content: {
      th: paragraphs('เข้าร่วมเช็กอินรายวัน รับของขวัญแรกเข้า 200 เหรียญ'),
      en: paragraphs('Join the daily sign-in, and start with 200 play coins.'),
    },
    linkage: '/m/activityDetail?id=demo-sign-in',
    action: { th: 'ดูโปรโมชั่น', en: 'See the promotion' },
  },
  {
    id: 'demo-popup-feedback',
    type: 'PU',
    execution: 'A',
    startsAt: daysBefore(1),
    imageUrl: media('promotions/feedback.webp'),
    title: { th: 'มีไอเดียดี ๆ ไหม', en: 'Have an idea for us?' },
    content: {
      th: paragraphs('บอกเรา 1 เรื่องที่อยากให้ปรับปรุง เมื่อได้รับอนุมัติ รับ 500 เหรียญ'),
      en: paragraphs('Name one thing to improve, and get 500 play coins when it is approved.'),
    },
    linkage: '/m/activityDetail?id=demo-feedback',
    action: { th: 'ดูโปรโมชั่น', en: 'See the promotion' },
  },
  {
    id: 'demo-agents',
    type: 'A',
    startsAt: daysBefore(0),
    title: { th: 'อ่านสัญญาก่อนตอบรับ', en: 'Read a contract before you accept it' },
    content: {
      th: paragraphs('สัญญาแต่ละฉบับระบุรอบการจ่ายและอัตราของแต่ละขั้น ค่าตอบแทนทั้งหมดเป็นเหรียญสำหรับเล่น'),
      en: paragraphs('Each contract states its period and the rate of each tier. All pay is in play coins.'),
    },
  },
];

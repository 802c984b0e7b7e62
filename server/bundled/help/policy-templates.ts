import type { PolicyTag } from '#contract/staff/setup.ts';
import { paragraphs, section } from '../html.ts';
import type { Article } from './article.ts';

/** Heads each template, for members to see. It is part of the text, so it follows it through an export. */
export const UNREVIEWED_NOTICE = {
  th: 'ข้อความนี้มาจากแม่แบบ และยังไม่ผ่านการตรวจทาน',
  en: 'This text comes from a template, and has not been reviewed yet.',
};

interface Site {
  /** Who runs it, as HTML. It may be empty. */
  operator: string;
  minimumAge: number;
}

const opening = ({ operator }: Site) => ({
  th:
    paragraphs(`<strong>${UNREVIEWED_NOTICE.th}</strong>`) +
    (operator && paragraphs(`เว็บไซต์นี้ดำเนินการโดย ${operator} (“เรา”)`)),
  en:
    paragraphs(`<strong>${UNREVIEWED_NOTICE.en}</strong>`) +
    (operator && paragraphs(`${operator} (“we”) runs this site.`)),
});

const terms = (site: Site): Article => ({
  tag: 'terms',
  inFooter: true,
  title: { th: 'ข้อกำหนดการใช้งาน', en: 'Terms of use' },
  content: {
    th:
      opening(site).th +
      paragraphs('เมื่อสร้างบัญชีหรือเล่นเกม ถือว่าคุณยอมรับข้อกำหนดต่อไปนี้') +
      section('1. ผู้มีสิทธิ์ใช้งาน', `คุณต้องมีอายุ ${site.minimumAge} ปีขึ้นไป และกฎหมายในที่ที่คุณอยู่ต้องอนุญาตให้ใช้บริการลักษณะนี้`) +
      section(
        '2. เหรียญ',
        'เหรียญไม่มีมูลค่าเป็นเงิน ซื้อ ขาย โอน หรือแลกไม่ได้ และไม่มีเกมใดให้รางวัลเป็นเงินจริง เราอาจแก้ไขยอดเหรียญที่เกิดจากข้อผิดพลาด',
      ) +
      section(
        '3. บัญชีของคุณ',
        'ใช้ได้คนละ 1 บัญชี และต้องเก็บรหัสผ่านเป็นความลับ คุณปิดบัญชีได้ทุกเมื่อที่<a href="/m/securityCenter">ศูนย์ความปลอดภัย</a> โดยเหรียญที่เหลือจะหมดไปพร้อมบัญชี',
      ) +
      section(
        '4. การใช้งานอย่างเป็นธรรม',
        'ห้ามใช้โปรแกรมเล่นแทน ฉวยประโยชน์จากข้อผิดพลาด หรือส่งสิ่งที่ผิดกฎหมายหรือเป็นของผู้อื่น เราอาจระงับบัญชีที่ฝ่าฝืน',
      ) +
      section('5. โปรโมชั่น', 'แต่ละโปรโมชั่นมีเงื่อนไขของตัวเอง หากเราไม่อนุมัติคำขอ เราจะแจ้งเหตุผลให้ทราบ') +
      section(
        '6. เล่นอย่างปลอดภัย',
        'คุณตั้งวงเงินหรือพักเล่นได้ที่หน้า<a href="/m/saferPlay">เล่นอย่างปลอดภัย</a> การพักยกเลิกก่อนกำหนดไม่ได้',
      ) +
      section('7. การเปลี่ยนแปลง', 'บริการอาจเปลี่ยนแปลง หยุดชั่วคราว หรือยุติได้ เราจะแจ้งการแก้ไขข้อกำหนดทางหน้าประกาศ') +
      section('8. ติดต่อเรา', 'หากมีคำถามหรือข้อร้องเรียน โปรด<a href="/m/chat">ติดต่อทีมงาน</a>'),
    en:
      opening(site).en +
      paragraphs('By creating an account or playing, you accept these terms.') +
      section(
        '1. Who may join',
        `You must be ${site.minimumAge} or older, and the law where you are must allow a service of this kind.`,
      ) +
      section(
        '2. Coins',
        'Coins have no cash value. They cannot be bought, sold, transferred or exchanged, and no game pays real money. We may correct a balance that came from a fault.',
      ) +
      section(
        '3. Your account',
        'Keep to one account, and keep its password to yourself. You can close it at any time in the <a href="/m/securityCenter">security centre</a>, and its coins end with it.',
      ) +
      section(
        '4. Fair use',
        'Do not play through a program, exploit a fault, or send us anything unlawful or not your own. We may disable an account that does.',
      ) +
      section(
        '5. Promotions',
        'Each promotion states its own conditions. If we turn down an application, we tell you why.',
      ) +
      section(
        '6. Safer play',
        'You can set limits or take a break in <a href="/m/saferPlay">Safer play</a>. Nobody can end a break early.',
      ) +
      section(
        '7. Changes',
        'The service may change, pause or end. We post changes to these terms among the announcements.',
      ) +
      section('8. Contact', 'For a question or a complaint, <a href="/m/chat">contact our staff</a>.'),
  },
});

const privacy = (site: Site): Article => ({
  tag: 'privacy',
  inFooter: true,
  title: { th: 'ประกาศความเป็นส่วนตัว', en: 'Privacy notice' },
  content: {
    th:
      opening(site).th +
      paragraphs('เราเก็บเฉพาะข้อมูลที่ใช้ให้บริการ และไม่มีโฆษณาหรือตัวติดตาม') +
      section(
        'ข้อมูลที่เราเก็บ',
        'ข้อมูลที่คุณกรอก ค่าแฮชของรหัสผ่าน กุญแจสาธารณะของพาสคีย์ การเข้าสู่ระบบ วันที่เข้าใช้งาน ประวัติการเล่นและเหรียญ วงเงินและการพักเล่น รายการโปรด คำขอรับรางวัลพร้อมรูปภาพ ข้อความถึงทีมงาน บันทึกของทีมงาน และอุปกรณ์ที่คุณเปิดการแจ้งเตือน',
      ) +
      section(
        'เราใช้ข้อมูลทำอะไร',
        'เพื่อดูแลบัญชีและเกมของคุณ ตอบคำถาม และนับสถิติการใช้งาน เราใช้ที่อยู่ IP เพื่อป้องกันการใช้งานในทางที่ผิดและตรวจสอบภูมิภาค แอปอาจส่งรายงานข้อผิดพลาดและความเร็วที่ไม่ระบุตัวคุณ เราส่งการแจ้งเตือนโปรโมชั่นเฉพาะเมื่อคุณเปิดรับ',
      ) +
      section(
        'สิ่งที่ผู้อื่นเห็น',
        'รายชื่อผู้ชนะแสดงชื่อผู้ใช้ที่ปิดบังบางส่วน ตัวแทนหรือเพื่อนที่ชวนคุณอาจเห็นว่าคุณสมัครแล้ว และตัวแทนอาจเห็นยอดเล่นของคุณ ผู้ให้บริการเกม SMS อีเมล การแจ้งเตือน และการเข้าสู่ระบบจะได้รับเฉพาะข้อมูลที่ต้องใช้',
      ) +
      section(
        'ระยะเวลาที่เก็บ',
        'เราเก็บข้อมูลบัญชีจนกว่าคุณจะปิดบัญชี เก็บวันที่เข้าใช้งาน 90 วัน ยกเว้นวันที่ติดตั้งแอป และเก็บรูปภาพของคำขอ 90 วันหลังพิจารณา ประวัติการเล่นและเหรียญเก็บไว้ตลอดไป ข้อมูลที่ลบแล้วอาจยังอยู่ในข้อมูลสำรองและบันทึกระบบก่อนหน้านั้น',
      ) +
      section(
        'ข้อมูลในเครื่องของคุณ',
        'แอปเก็บการตั้งค่าและสำเนาหน้าต่าง ๆ ไว้ในเครื่อง สำเนาข้อมูลบัญชีจะถูกลบเมื่อออกจากระบบ ส่วนการเข้าสู่ระบบที่ให้จดจำไว้จะอยู่จนกว่าคุณจะสั่งให้ลืม',
      ) +
      section(
        'สิทธิ์ของคุณ',
        'ที่<a href="/m/securityCenter">ศูนย์ความปลอดภัย</a> คุณดาวน์โหลดข้อมูลหรือปิดบัญชีได้ การปิดบัญชีจะลบชื่อและข้อมูลติดต่อ รายการเหรียญยังเก็บไว้โดยไม่มีข้อมูลเหล่านี้ ส่วนเบอร์มือถือจะเก็บไว้จนกว่าการพักเล่นจะครบกำหนด คุณร้องเรียนต่อหน่วยงานคุ้มครองข้อมูลส่วนบุคคลในประเทศของคุณได้',
      ) +
      section('ติดต่อเรา', 'หากต้องการแก้ไขข้อมูลหรือมีคำถาม โปรด<a href="/m/chat">ติดต่อทีมงาน</a>'),
    en:
      opening(site).en +
      paragraphs('We keep only what the service needs, and there are no adverts or trackers.') +
      section(
        'What we keep',
        'The details that you enter, a hash of your password, the public keys of your passkeys, your logins, the days on which you came, your rounds and coins, your limits and breaks, your favourites, your applications and their pictures, your messages to staff, our staff’s notes, and the devices on which you turn notifications on.',
      ) +
      section(
        'What we use it for',
        'To run your account and your games, to answer you, and to count how the site is used. We use your IP address to limit abuse and to check your region. The app may report its errors and its speed, without saying who you are. We notify you of promotions only if you turn that on.',
      ) +
      section(
        'What others see',
        'Lists of winners show a partly hidden username. An agent or friend who invited you may see that you joined, and an agent may see how much you play. Providers of games, SMS, email, notifications and logins get only what they need for their task.',
      ) +
      section(
        'How long we keep it',
        'We keep your account’s details until you close it. We keep the days of your visits for 90 days, except the day on which you installed the app, and an application’s pictures for 90 days after the decision. The record of rounds and coins is kept for ever. What is erased may remain in earlier backups and logs.',
      ) +
      section(
        'On your phone',
        'The app stores your settings and copies of its pages. Copies of your account’s data are erased when you log out. A remembered login stays until you tell the app to forget it.',
      ) +
      section(
        'Your rights',
        'In the <a href="/m/securityCenter">security centre</a> you can download your data, or close your account. Closing erases your name and contacts. The record of coins stays without them, and your number stays until any break has ended. You can complain to the data protection authority of your country.',
      ) +
      section('Contact', 'To correct your data, or to ask about it, <a href="/m/chat">contact our staff</a>.'),
  },
});

/** Both languages are model-written, and no lawyer has read them. */
export const POLICY_TEMPLATES: Record<PolicyTag, (site: Site) => Article> = { terms, privacy };

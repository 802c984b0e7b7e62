import { bullets, paragraphs, steps } from '#server/bundled/html.ts';
import { PLAY_MONEY, type Entry } from './entry.ts';

const REVIEW = {
  th: 'ส่งได้ 1 ครั้งต่อบัญชี ทีมงานจะตรวจสอบแล้วแจ้งผลทางกล่องข้อความ',
  en: 'Each account can apply once. Our staff review it, and the outcome comes to your inbox.',
};

/** The promotions that take an application, by the name of their picture. */
export const APPLICATIONS: Record<string, Entry> = {
  photo: {
    tabIds: ['demo-missions'],
    promoKey: 'MANUAL',
    participation: 'apply',
    remarkRequired: true,
    imageRequired: true,
    coins: 1000,
    months: 3,
    kicker: { th: 'ภาพแสงไฟยามค่ำ', en: 'Lights at night' },
    headline: { th: 'ส่งภาพสวย\nรับ 1,000 เหรียญ', en: 'Send a photo,\nget 1,000 coins' },
    title: { th: 'อวดภาพแสงไฟยามค่ำคืน', en: 'Show us the lights where you are' },
    content: {
      th:
        paragraphs(
          'ส่งภาพโคมไฟหรือแสงไฟยามค่ำที่คุณถ่ายเอง พร้อมเล่าสั้น ๆ ว่าภาพนี้มีที่มาอย่างไร เมื่อได้รับอนุมัติ รับ <strong>1,000 เหรียญ</strong>',
        ) +
        bullets(
          'แนบรูป JPG หรือ PNG ได้ไม่เกิน 3 รูป',
          'มีเพียงคุณและทีมงานที่เห็นรูป และเราลบข้อมูลตำแหน่งออกให้',
          REVIEW.th,
          PLAY_MONEY.th,
        ),
      en:
        paragraphs(
          'Send your own photo of lanterns or night lights, with a line about it. When it is approved, you get <strong>1,000 coins</strong>.',
        ) +
        bullets(
          'Add up to 3 pictures, as JPG or PNG.',
          'Only you and our staff see them, and we remove their location.',
          REVIEW.en,
          PLAY_MONEY.en,
        ),
    },
  },
  feedback: {
    tabIds: ['demo-missions'],
    promoKey: 'MANUAL',
    participation: 'apply',
    remarkRequired: true,
    coins: 500,
    kicker: { th: 'เราอยากฟังคุณ', en: 'Tell us' },
    headline: { th: 'หนึ่งไอเดีย\nรับ 500 เหรียญ', en: 'One idea,\n500 coins' },
    title: { th: 'บอกเราว่าควรปรับอะไร', en: 'What should we do better?' },
    content: {
      th:
        paragraphs(
          'บอกเรา 1 เรื่องที่อยากให้ปรับปรุง ภายใน 140 ตัวอักษร จะติหรือชมก็ได้ เมื่อได้รับอนุมัติ รับ <strong>500 เหรียญ</strong>',
        ) + bullets(REVIEW.th, PLAY_MONEY.th),
      en:
        paragraphs(
          'Name one thing that you would change, in up to 140 characters. Criticism is welcome. When it is approved, you get <strong>500 coins</strong>.',
        ) + bullets(REVIEW.en, PLAY_MONEY.en),
    },
  },
  'home-screen': {
    tabIds: ['demo-new'],
    promoKey: 'MANUAL',
    participation: 'apply',
    imageRequired: true,
    coins: 800,
    kicker: { th: 'ติดตั้งแอป', en: 'Install the app' },
    headline: { th: 'เพิ่มลงหน้าจอโฮม\nรับ 800 เหรียญ', en: 'Add our icon,\nget 800 coins' },
    title: { th: 'รางวัลเพิ่มแอปลงหน้าจอโฮม', en: 'A reward for adding the app' },
    content: {
      th:
        paragraphs('เพิ่มแอปลงหน้าจอโฮมแล้วส่งภาพหน้าจอมาให้เรา เมื่อได้รับอนุมัติ รับ <strong>800 เหรียญ</strong>') +
        steps('ทำตาม<a href="/m/help?tag=install">วิธีติดตั้ง</a>', 'จับภาพหน้าจอที่เห็นไอคอนของเรา และตัดส่วนที่เป็นเรื่องส่วนตัวออก') +
        paragraphs(REVIEW.th, PLAY_MONEY.th),
      en:
        paragraphs(
          'Add the app to your home screen and send us a screenshot. When it is approved, you get <strong>800 coins</strong>.',
        ) +
        steps(
          'Follow the <a href="/m/help?tag=install">steps to install it</a>.',
          'Take a screenshot that shows our icon, and crop out anything private.',
        ) +
        paragraphs(REVIEW.en, PLAY_MONEY.en),
    },
  },
  'thank-you': {
    tabIds: ['demo-vip'],
    promoKey: 'MANUAL',
    participation: 'apply',
    coins: 250,
    months: 6,
    kicker: { th: 'แทนคำขอบคุณ', en: 'Thank you' },
    headline: { th: 'แค่กดขอ\nรับ 250 เหรียญ', en: 'Just ask for\n250 coins' },
    title: { th: 'ของขวัญขอบคุณสมาชิก', en: 'A thank-you gift for members' },
    content: {
      th:
        paragraphs('ขอบคุณที่แวะมาเล่นด้วยกัน ส่งคำขอได้เลยโดยไม่ต้องกรอกหรือแนบอะไร เมื่อได้รับอนุมัติ รับ <strong>250 เหรียญ</strong>') +
        bullets(REVIEW.th, PLAY_MONEY.th),
      en:
        paragraphs(
          'Thank you for playing with us. Apply with nothing to write and nothing to attach. When it is approved, you get <strong>250 coins</strong>.',
        ) + bullets(REVIEW.en, PLAY_MONEY.en),
    },
  },
};

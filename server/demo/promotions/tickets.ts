import { TICKETS_PATH } from '#contract/rewards/ticket-code.ts';
import { DEMO_CODE } from '../tickets.ts';
import { bullets, paragraphs } from '#server/bundled/html.ts';
import { PLAY_MONEY, type Entry } from './entry.ts';

const CODE_LINK = `<a href="${TICKETS_PATH}?code=${DEMO_CODE}">${DEMO_CODE}</a>`;

/** The promotions that give a ticket, by the name of their picture. */
export const TICKET_OFFERS: Record<string, Entry> = {
  wheel: {
    tabIds: ['demo-new'],
    promoKey: 'TICKET',
    participation: 'join',
    ticketType: 'lucky-wheel',
    months: 3,
    kicker: { th: 'วงล้อโคมไฟ', en: 'Lantern wheel' },
    headline: { th: 'หมุนฟรี 1 ครั้ง\nได้รางวัลทุกช่อง', en: 'One free turn,\nevery slice pays' },
    title: { th: 'รับคูปองหมุนวงล้อฟรี', en: 'A free turn of the prize wheel' },
    content: {
      th:
        paragraphs(
          'เข้าร่วมเพื่อรับคูปองหมุนวงล้อ 1 ครั้ง รางวัลตั้งแต่ <strong>20 ถึง 500 เหรียญ</strong> ดูโอกาสของแต่ละรางวัลได้ก่อนหมุน และตรวจสอบผลได้หลังหมุน',
          `ใช้โค้ด ${CODE_LINK} เพื่อรับอั่งเปาอีก 1 ซอง`,
        ) + bullets('จำกัด 1 สิทธิ์ต่อบัญชี ไม่ต้องเล่นเกม', 'คูปองใช้ได้ภายใน 45 วัน', PLAY_MONEY.th),
      en:
        paragraphs(
          'Join to get a ticket for one turn of the wheel, which pays from <strong>20 to 500 coins</strong>. You see the odds before you spin, and can check the result afterwards.',
          `The code ${CODE_LINK} gives you a red envelope as well.`,
        ) + bullets('Once for each account. You need not play.', 'A ticket lasts 45 days.', PLAY_MONEY.en),
    },
  },
};

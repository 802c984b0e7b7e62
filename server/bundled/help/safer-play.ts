import { bullets, paragraphs, section } from '../html.ts';
import type { Article } from './article.ts';

export const SAFER_PLAY: Article = {
  tag: 'safer-play',
  inFooter: true,
  title: { th: 'เล่นอย่างปลอดภัย', en: 'Safer play' },
  content: {
    th:
      paragraphs('แม้ไม่ใช้เงินจริง เกมเสี่ยงโชคก็กินเวลาและกลายเป็นนิสัยได้ การชนะที่นี่ไม่ได้แปลว่าจะชนะเมื่อเล่นด้วยเงินจริง') +
      bullets(
        'กำหนดเวลาเลิกก่อนเริ่มเล่น',
        'ดูเวลาที่เล่นและผลสุทธิซึ่งแสดงอยู่ในทุกเกม',
        'อย่าเล่นเพื่อเอาคืน หรือเล่นตอนเครียด',
        'อย่าให้เด็กใช้บัญชีของคุณ',
      ) +
      section(
        'วงเงินและการพักเล่น',
        'ที่หน้า<a href="/m/saferPlay">เล่นอย่างปลอดภัย</a> คุณตั้งวงเงินเติมเหรียญและวงเงินขาดทุน ตั้งการเตือนเวลาเล่น พักเล่น หรือระงับการเล่นได้ การลดวงเงินมีผลทันที การเพิ่มต้องรอ 24 ชั่วโมง และการพักยกเลิกก่อนกำหนดไม่ได้',
      ) +
      section('เมื่อไรควรหยุด', 'หากคุณเล่นนานกว่าที่ตั้งใจ ปิดบังคนใกล้ตัว หรือเริ่มอยากเล่นด้วยเงินจริง ให้หยุดพักและคุยกับคนที่ไว้ใจ') +
      section(
        'ขอความช่วยเหลือ',
        'ในประเทศไทย โทรสายด่วนสุขภาพจิต <a href="tel:1323">1323</a> หากอยู่ประเทศอื่น ปรึกษาแพทย์หรือสายด่วนในพื้นที่',
      ),
    en:
      paragraphs(
        'Even without money, games of chance can take your time and become a habit. Winning here does not mean that you would win with real money.',
      ) +
      bullets(
        'Decide when you will stop before you start.',
        'Watch the session time and net result, which every game shows.',
        'Do not play to win back losses, or when you are upset.',
        'Keep children away from your account.',
      ) +
      section(
        'Limits and breaks',
        'In <a href="/m/saferPlay">Safer play</a> you can limit your top-ups and losses, set a reality check, take a time-out or exclude yourself. A lower limit applies at once, a raise takes 24 hours, and nobody can end a break early.',
      ) +
      section(
        'When to stop',
        'If you play longer than you meant to, hide it from others, or feel drawn to play for money, take a break and talk to someone you trust.',
      ) +
      section(
        'Getting help',
        'In Thailand, call the mental health hotline on <a href="tel:1323">1323</a>. Elsewhere, ask a doctor or a local helpline.',
      ),
  },
};

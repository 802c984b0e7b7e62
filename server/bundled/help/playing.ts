import { bullets, paragraphs, steps } from '../html.ts';
import type { Article } from './article.ts';

export const PLAYING: Article[] = [
  {
    tag: 'coins',
    title: { th: 'เหรียญและรางวัล', en: 'Coins and rewards' },
    content: {
      th:
        paragraphs('เหรียญมีไว้เล่นเกมเท่านั้น ซื้อไม่ได้ โอนให้บัญชีอื่นไม่ได้ และแลกเป็นเงินหรือของรางวัลไม่ได้') +
        bullets(
          'สมาชิกใหม่เริ่มต้นด้วยเหรียญต้อนรับ',
          'รับเหรียญเพิ่มได้จาก<a href="/m/activity">โปรโมชั่น</a>',
          '<a href="/m/voucherCenter">เติมเหรียญ</a>ได้ฟรีภายในโควตารายวัน',
          '<a href="/m/withdraw">การถอน</a>คือการนำเหรียญออกจากระบบ ไม่มีการจ่ายเงิน',
          'รอบทดลองเล่นฟรีไม่มีผลต่อยอดเหรียญ',
        ),
      en:
        paragraphs(
          'Coins are only for playing. They cannot be bought, sent to another account, or exchanged for money or prizes.',
        ) +
        bullets(
          'A new member starts with a gift of coins.',
          '<a href="/m/activity">Promotions</a> give you more.',
          'You can <a href="/m/voucherCenter">top up</a> for free, within a daily allowance.',
          'A <a href="/m/withdraw">withdrawal</a> retires coins. Nothing is paid out.',
          'Free rounds never change your balance.',
        ),
    },
    children: [
      {
        tag: 'coins-applying',
        title: { th: 'การขอรับรางวัล', en: 'Applying for a reward' },
        content: {
          th: paragraphs(
            'บางโปรโมชั่นต้องส่งคำขอ โดยอาจให้เขียนหมายเหตุไม่เกิน 140 ตัวอักษร หรือแนบรูป JPG หรือ PNG ไม่เกิน 3 รูป รูปละไม่เกิน 5 MB',
            'ส่งได้โปรโมชั่นละ 1 ครั้ง ดูผลได้ที่หน้าโปรโมชั่นนั้น เมื่อได้รับอนุมัติ เหรียญจะเข้าบัญชีทันที',
          ),
          en: paragraphs(
            'Some promotions take an application. It may ask for remarks of up to 140 characters, or up to 3 JPG or PNG pictures of 5 MB each.',
            'You can apply once for each promotion, and its page shows the outcome. The coins arrive as soon as it is approved.',
          ),
        },
      },
      {
        tag: 'coins-interrupted',
        title: { th: 'เน็ตหลุดกลางรอบ', en: 'My connection dropped during a round' },
        content: {
          th: paragraphs(
            'เหรียญของคุณไม่หาย หากรอบนั้นออกผลแล้ว ระบบจะจ่ายตามผล หากยังไม่ได้เริ่ม ระบบจะคืนเหรียญที่ลงไว้ให้',
            'ไพ่ ฟรีสปิน หรือกระสุนที่ยังเล่นไม่จบจะรอคุณ 10 นาที เปิดเกมเดิมอีกครั้งเพื่อเล่นต่อ หลังจากนั้นระบบจะเล่นให้จนจบตามกติกาของเกมและจ่ายตามผล',
            'เดิมพันที่โต๊ะสด กีฬา และหวยจะคิดผลตามเวลา แม้คุณออกจากเกมไปแล้ว',
          ),
          en: paragraphs(
            'Your coins are safe. A round that has a result is paid by that result. One that never began gives your stake back.',
            'An unfinished hand, free spin or volley waits for 10 minutes. Open the same game to go on. After that it is played out by the game’s rules, and paid.',
            'Bets on live tables, fixtures and draws are settled on time, even if you have left.',
          ),
        },
      },
    ],
  },
  {
    tag: 'fair-games',
    inFooter: true,
    title: { th: 'เกมโปร่งใส ตรวจสอบได้', en: 'Fair games' },
    content: {
      th:
        paragraphs('ผลของแต่ละรอบคำนวณจากค่าสุ่มลับที่เรียกว่าซีด ซึ่งกำหนดไว้ก่อนคุณเล่น จึงแก้ผลทีหลังไม่ได้') +
        steps(
          'ก่อนเล่น เกมจะแสดงค่าแฮช SHA-256 ของซีดฝั่งเซิร์ฟเวอร์',
          'คุณตั้งซีดของตัวเองได้ และซีดนี้มีส่วนกำหนดผลด้วย',
          'เมื่อคุณเปลี่ยนซีด ซีดเดิมจะถูกเปิดเผย ให้นำไปเทียบกับค่าแฮชและคำนวณผลซ้ำได้',
          'ใบสรุปของแต่ละรอบใน<a href="/m/gameRecord">ประวัติการเล่น</a>จะตรวจสอบให้บนโทรศัพท์ของคุณเอง',
        ) +
        paragraphs(
          'โต๊ะสดใช้ดีลเลอร์เสมือน และการแข่งขันกีฬาเป็นการจำลอง ผู้เล่นทุกคนในเกมเดียวกันเห็นผลเดียวกัน',
          'กติกาของแต่ละเกมบอกอัตราการจ่ายคืน ซึ่งเป็นค่าเฉลี่ยในระยะยาวและต่ำกว่า 100% ผลของรอบก่อนไม่ได้ทำให้รอบถัดไปมีโอกาสชนะมากขึ้น',
        ),
      en:
        paragraphs(
          'A round’s result is worked out from a secret random value, the seed. It is fixed before you play, so a result cannot be changed afterwards.',
        ) +
        steps(
          'Before you play, the game shows the SHA-256 hash of the server’s seed.',
          'You can set a seed of your own, which goes into the result too.',
          'When you rotate the seeds, the old one is revealed. You can match it to the hash, and work out each result again.',
          'Each round’s receipt, in your <a href="/m/gameRecord">play history</a>, does that check on your own phone.',
        ) +
        paragraphs(
          'The dealers at live tables are virtual, and so are the fixtures. Everyone in the same game sees the same result.',
          'Each game’s rules state its return to player. That is a long-run average, and it is below 100%. Earlier rounds never make a win more likely.',
        ),
    },
  },
  {
    tag: 'jackpot',
    title: { th: 'แจ็กพอต', en: 'The jackpot' },
    content: {
      th:
        paragraphs('แจ็กพอตคือกองเหรียญส่วนกลางที่สะสมจากส่วนเล็ก ๆ ของยอดเล่นของสมาชิก ตัวเลขที่หน้าแรกคือยอดจริงในกอง') +
        bullets(
          'เมื่อมีผู้ชนะ กองจะเริ่มใหม่ด้วยเหรียญตั้งต้นซึ่งเว็บไซต์เป็นผู้เติมให้',
          'กติกาของแต่ละเกมบอกส่วนที่สะสมเข้ากองและโอกาสชนะ',
          'โป๊กเกอร์และป๊อกเด้งไม่ร่วมแจ็กพอต',
          'รอบทดลองเล่นฟรีและบัญชีทดลองไม่ร่วมสะสมและไม่มีสิทธิ์ชนะ',
          'ชื่อผู้ชนะจะถูกปิดบังบางส่วน',
          'แจ็กพอตจ่ายเป็นเหรียญสำหรับเล่น ไม่ใช่เงินจริง',
        ),
      en:
        paragraphs(
          'The jackpot is a shared pool of coins, fed by a small share of members’ stakes. The figure on the home screen is what the pool really holds.',
        ) +
        bullets(
          'After a win, it starts again from coins that the site puts in.',
          'Each game’s rules give its share and the chance of winning.',
          'Poker and Pok Deng have no part in it.',
          'Free rounds and trial accounts neither feed it nor win it.',
          'Winners’ names are partly hidden.',
          'It pays play coins, not money.',
        ),
    },
  },
];

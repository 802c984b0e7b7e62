import { bullets, paragraphs, steps, table } from '../html.ts';
import type { Article } from './article.ts';

export const USING_THE_APP: Article[] = [
  {
    tag: 'start',
    inFooter: true,
    title: { th: 'เริ่มต้นใช้งาน', en: 'Getting started' },
    content: {
      th:
        paragraphs('คุณเปิดดูเกมทั้งหมดได้โดยไม่ต้องมีบัญชี เมื่อพร้อมจะเล่น ให้ทำตามนี้') +
        steps(
          '<a href="/m/register">สมัครสมาชิก</a> แล้วรับเหรียญต้อนรับทันที',
          'เลือกเกมจากหน้าแรก หรือค้นหาจากชื่อ',
          'อ่านกติกาในเกม เลือกจำนวนเหรียญ แล้วเริ่มเล่น',
          'แตะรูปหัวใจเพื่อเก็บเกมไว้ในรายการโปรด',
        ) +
        paragraphs('ยังไม่อยากสมัครใช่ไหม บัญชีทดลองมีเหรียญให้ลองเล่นชั่วคราว แต่ร่วมโปรโมชั่นไม่ได้'),
      en:
        paragraphs('You can browse every game without an account. When you want to play:') +
        steps(
          '<a href="/m/register">Create an account</a>, and get your welcome coins at once.',
          'Pick a game on the home screen, or search for its name.',
          'Read the rules in the game, choose a stake, and play.',
          'Tap a heart to keep a game among your favourites.',
        ) +
        paragraphs(
          'Not ready to join? A trial account has its own coins for a short while, but cannot take part in promotions.',
        ),
    },
  },
  {
    tag: 'install',
    title: { th: 'การติดตั้งแอป', en: 'Installing the app' },
    content: {
      th: paragraphs('เพิ่มแอปลงหน้าจอโฮมได้จากเบราว์เซอร์โดยไม่ต้องผ่านสโตร์ แอปจะเปิดเต็มจอ และแจ้งเมื่อมีเวอร์ชันใหม่'),
      en: paragraphs(
        'You add the app to your home screen from the browser, with no app store. It opens full screen, and tells you when there is an update.',
      ),
    },
    children: [
      {
        tag: 'install-ios',
        title: { th: 'iPhone และ iPad', en: 'iPhone and iPad' },
        content: {
          th:
            steps('เปิดเว็บนี้ใน Safari', 'แตะปุ่มแชร์ ซึ่งอาจอยู่ในเมนู “…”', 'เลือก “เพิ่มไปยังหน้าจอโฮม” แล้วแตะ “เพิ่ม”') +
            paragraphs('เมื่อเปิดแอปครั้งแรก อาจต้องเข้าสู่ระบบอีกครั้ง'),
          en:
            steps(
              'Open this site in Safari.',
              'Tap Share, which may be inside the “…” menu.',
              'Choose “Add to Home Screen”, then “Add”.',
            ) + paragraphs('You may have to log in again when you first open it.'),
        },
      },
      {
        tag: 'install-android',
        title: { th: 'Android', en: 'Android' },
        content: {
          th: steps('เปิดเว็บนี้ใน Chrome', 'แตะเมนู “⋮”', 'เลือก “ติดตั้งแอป” หรือ “เพิ่มลงในหน้าจอหลัก”'),
          en: steps('Open this site in Chrome.', 'Tap the “⋮” menu.', 'Choose “Install app” or “Add to Home screen”.'),
        },
      },
      {
        tag: 'install-chat-apps',
        title: { th: 'เปิดจาก LINE หรือ Facebook', en: 'From LINE or Facebook' },
        content: {
          th: paragraphs(
            'เบราว์เซอร์ในแอปแชตติดตั้งแอปไม่ได้ ให้เลือกเปิดในเบราว์เซอร์จากเมนูของแอปนั้น หรือคัดลอกลิงก์ไปเปิดใน Safari หรือ Chrome',
          ),
          en: paragraphs(
            'The browser inside a chat app cannot install anything. Use its menu to open the page in your browser, or copy the link into Safari or Chrome.',
          ),
        },
      },
    ],
  },
  {
    tag: 'offline',
    title: { th: 'การใช้งานออฟไลน์', en: 'Using the app offline' },
    content: {
      th:
        paragraphs('แอปเก็บสำเนาหน้าต่าง ๆ ไว้ในเครื่อง จึงเปิดดูได้แม้สัญญาณไม่ดี แถบด้านบนจะบอกเมื่อคุณกำลังดูสำเนาที่บันทึกไว้') +
        table(
          ['สิ่งที่ต้องการทำ', 'ออนไลน์', 'สัญญาณอ่อน', 'ออฟไลน์', 'เมื่อกลับมาออนไลน์', 'หลังออกจากระบบ'],
          ['ดูรายชื่อเกม', 'ล่าสุด', 'แสดงสำเนาก่อน', 'แสดงสำเนา', 'อัปเดตเอง', 'ยังอยู่ในเครื่อง'],
          ['อ่านโปรโมชั่นและวิธีใช้', 'ล่าสุด', 'แสดงสำเนาก่อน', 'แสดงสำเนา', 'อัปเดตเอง', 'ยังอยู่ในเครื่อง'],
          ['ดูยอดเหรียญ', 'ล่าสุด', 'ยอดที่ทราบล่าสุด', 'ยอดที่ทราบล่าสุด', 'อัปเดตเอง', 'ลบออกจากเครื่อง'],
          ['เล่นเกม', 'ได้', 'อาจช้า', 'ไม่ได้', 'ปิดรอบที่ค้างให้', 'ต้องเข้าสู่ระบบ'],
          ['ส่งคำขอหรือข้อความ', 'ได้', 'อาจช้า', 'ไม่ได้', 'กดส่งอีกครั้ง', 'ต้องเข้าสู่ระบบ'],
        ) +
        paragraphs('ลบสำเนาได้ทุกเมื่อที่หน้า<a href="/m/set">ตั้งค่า</a>'),
      en:
        paragraphs(
          'The app keeps copies of its pages on your phone, so it opens on a poor signal too. A bar at the top says when you are looking at a saved copy.',
        ) +
        table(
          ['What you want to do', 'Online', 'Weak signal', 'Offline', 'Back online', 'After logging out'],
          ['Browse games', 'Up to date', 'Saved copy first', 'Saved copy', 'Refreshes itself', 'Stays on the phone'],
          [
            'Read promotions and help',
            'Up to date',
            'Saved copy first',
            'Saved copy',
            'Refreshes itself',
            'Stays on the phone',
          ],
          ['See your balance', 'Up to date', 'Last known', 'Last known', 'Refreshes itself', 'Erased from the phone'],
          ['Play', 'Yes', 'May be slow', 'No', 'An open round is closed', 'Needs a login'],
          ['Send an application or message', 'Yes', 'May be slow', 'No', 'Send it again', 'Needs a login'],
        ) +
        paragraphs('You can clear the copies at any time in <a href="/m/set">Settings</a>.'),
    },
  },
  {
    tag: 'account',
    title: { th: 'ความปลอดภัยของบัญชี', en: 'Keeping your account safe' },
    content: {
      th:
        paragraphs('ทีมงานไม่มีวันขอรหัสผ่าน รหัส SMS หรือเงินจากคุณ') +
        bullets(
          'ใช้รหัสผ่านที่ยาวและไม่ซ้ำกับที่อื่น',
          'หากใช้เครื่องร่วมกับผู้อื่น อย่าให้แอปจดจำการเข้าสู่ระบบ และออกจากระบบเมื่อเลิกใช้',
          'ตรวจที่อยู่เว็บก่อนกรอกรหัสผ่านทุกครั้ง',
        ),
      en:
        paragraphs('Our staff never ask for your password, an SMS code or money.') +
        bullets(
          'Use a long password that you use nowhere else.',
          'On a shared phone, do not let the app remember your login, and log out when you finish.',
          'Check the site’s address before you type your password.',
        ),
    },
    children: [
      {
        tag: 'account-forgotten',
        title: { th: 'ลืมรหัสผ่าน', en: 'I forgot my password' },
        content: {
          th: paragraphs(
            '<a href="/m/forget">ตั้งรหัสผ่านใหม่</a>ด้วยเบอร์มือถือหรืออีเมลของบัญชี รหัสผ่านชั่วคราวทางอีเมลใช้ได้ครั้งเดียวภายใน 30 นาที',
          ),
          en: paragraphs(
            '<a href="/m/forget">Reset it</a> with your account’s mobile number or email. A temporary password from an email works once, within 30 minutes.',
          ),
        },
      },
      {
        tag: 'account-misused',
        title: { th: 'สงสัยว่ามีคนอื่นใช้บัญชี', en: 'Someone else may have my account' },
        content: {
          th: paragraphs(
            '<a href="/m/changePsw">เปลี่ยนรหัสผ่าน</a>ทันที อุปกรณ์เครื่องอื่นจะออกจากระบบทั้งหมด จากนั้น<a href="/m/chat">แจ้งทีมงาน</a>',
          ),
          en: paragraphs(
            '<a href="/m/changePsw">Change your password</a> now, which logs out every other device. Then <a href="/m/chat">tell our staff</a>.',
          ),
        },
      },
    ],
  },
];

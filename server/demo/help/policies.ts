import { paragraphs, section } from '#server/bundled/html.ts';
import type { Article } from '#server/bundled/help/article.ts';

export const POLICIES: Article[] = [
  {
    tag: 'terms',
    inFooter: true,
    title: { th: 'ข้อกำหนดการใช้งาน', en: 'Terms of use' },
    content: {
      th:
        paragraphs('เมื่อสร้างบัญชี ถือว่าคุณยอมรับข้อกำหนดต่อไปนี้ ซึ่งเป็นข้อกำหนดของเว็บสาธิต') +
        section('1. ผู้มีสิทธิ์ใช้งาน', 'คุณต้องมีอายุถึงเกณฑ์ที่ระบุในหน้าสมัครสมาชิก และกฎหมายในที่ที่คุณอยู่ต้องอนุญาตให้ใช้บริการลักษณะนี้') +
        section('2. เหรียญ', 'เหรียญไม่มีมูลค่าเป็นเงิน ซื้อ ขาย โอน หรือแลกไม่ได้ และไม่มีเกมใดให้รางวัลเป็นเงินจริง') +
        section('3. บัญชีของคุณ', 'ใช้ได้คนละ 1 บัญชี และต้องเก็บรหัสผ่านเป็นความลับ') +
        section(
          '4. การใช้งานอย่างเป็นธรรม',
          'ห้ามใช้โปรแกรมเล่นแทน ฉวยประโยชน์จากข้อผิดพลาด หรือส่งสิ่งที่ผิดกฎหมายหรือเป็นของผู้อื่น เราอาจระงับบัญชีที่ฝ่าฝืน',
        ) +
        section('5. โปรโมชั่น', 'แต่ละโปรโมชั่นมีเงื่อนไขของตัวเอง หากเราไม่อนุมัติคำขอ เราจะแจ้งเหตุผลให้ทราบ') +
        section('6. การเปลี่ยนแปลง', 'บริการอาจเปลี่ยนแปลง หยุดชั่วคราว หรือยุติได้ เราจะแจ้งการแก้ไขข้อกำหนดทางหน้าประกาศ'),
      en:
        paragraphs('By creating an account you accept these terms. They are the terms of a demonstration site.') +
        section(
          '1. Who may join',
          'You must have reached the age stated on the registration form, and the law where you are must allow a service of this kind.',
        ) +
        section(
          '2. Coins',
          'Coins have no cash value. They cannot be bought, sold, transferred or exchanged, and no game pays real money.',
        ) +
        section('3. Your account', 'Keep to one account, and keep its password to yourself.') +
        section(
          '4. Fair use',
          'Do not play through a program, exploit a fault, or send us anything unlawful or not your own. We may disable an account that does.',
        ) +
        section(
          '5. Promotions',
          'Each promotion states its own conditions. If we turn down an application, we tell you why.',
        ) +
        section(
          '6. Changes',
          'The service may change, pause or end. We post changes to these terms among the announcements.',
        ),
    },
  },
  {
    tag: 'privacy',
    inFooter: true,
    title: { th: 'ความเป็นส่วนตัว', en: 'Privacy' },
    content: {
      th:
        paragraphs('เราเก็บเฉพาะข้อมูลที่ใช้ให้บริการ และไม่มีโฆษณาหรือตัวติดตาม เว็บนี้เป็นเว็บสาธิต โปรดอย่ากรอกข้อมูลที่เป็นความลับ') +
        section(
          'ข้อมูลที่เราเก็บ',
          'ข้อมูลที่คุณกรอกตอนสมัคร ค่าแฮชของรหัสผ่าน การเข้าสู่ระบบ ประวัติการเล่นและเหรียญ รายการโปรด คำขอรับรางวัล และข้อความถึงทีมงาน เราใช้ที่อยู่ IP เพื่อป้องกันการใช้งานในทางที่ผิดและตรวจสอบภูมิภาค',
        ) +
        section('รูปภาพของคุณ', 'เราลบตำแหน่งและข้อมูลแฝงอื่นออกก่อนจัดเก็บ มีเพียงคุณและทีมงานที่เปิดดูได้') +
        section(
          'สิ่งที่ผู้อื่นเห็น',
          'รายชื่อผู้ชนะแสดงชื่อผู้ใช้ที่ปิดบังบางส่วน ตัวแทนหรือเพื่อนที่ชวนคุณอาจเห็นว่าคุณสมัครแล้ว และตัวแทนอาจเห็นยอดเล่นของคุณ ผู้ให้บริการ SMS อีเมล และการเข้าสู่ระบบจะได้รับเฉพาะข้อมูลที่ต้องใช้',
        ) +
        section(
          'ข้อมูลในเครื่องของคุณ',
          'แอปเก็บการตั้งค่าและสำเนาหน้าต่าง ๆ ไว้ในเครื่อง สำเนาข้อมูลบัญชีจะถูกลบเมื่อออกจากระบบ ส่วนการเข้าสู่ระบบที่ให้จดจำไว้จะอยู่จนกว่าคุณจะสั่งให้ลืม',
        ) +
        section(
          'ข้อมูลของคุณ',
          'ที่<a href="/m/securityCenter">ศูนย์ความปลอดภัย</a> คุณดาวน์โหลดข้อมูลหรือปิดบัญชีได้ การปิดบัญชีจะลบชื่อและข้อมูลติดต่อ รายการเหรียญยังเก็บไว้โดยไม่มีข้อมูลเหล่านี้ ส่วนเบอร์มือถือจะเก็บไว้จนกว่าการพักเล่นจะครบกำหนด',
        ) +
        section('ติดต่อเรา', 'หากมีคำถามเรื่องข้อมูลของคุณ <a href="/m/chat">ส่งข้อความถึงทีมงาน</a>ได้เลย'),
      en:
        paragraphs(
          'We keep only what the service needs, and there are no adverts or trackers. This is a demonstration site, so please enter nothing confidential.',
        ) +
        section(
          'What we keep',
          'What you entered when you joined, a hash of your password, your logins, your rounds and coins, your favourites, your applications, and your messages to staff. We use your IP address to limit abuse and to check your region.',
        ) +
        section(
          'Your pictures',
          'We remove their location and other hidden data before we store them. Only you and our staff can open them.',
        ) +
        section(
          'What others see',
          'Lists of winners show a partly hidden username. An agent or friend who invited you may see that you joined, and an agent may see how much you play. SMS, email and login providers get only what they need for their task.',
        ) +
        section(
          'On your phone',
          'The app stores your settings and copies of its pages. Copies of your account’s data are erased when you log out. A remembered login stays until you tell the app to forget it.',
        ) +
        section(
          'Your data',
          'In the <a href="/m/securityCenter">security centre</a> you can download your data, or close your account. Closing erases your name and contacts. The record of coins stays without them, and your number stays until any break has ended.',
        ) +
        section('Questions', 'For anything about your data, <a href="/m/chat">write to our staff</a>.'),
    },
  },
];

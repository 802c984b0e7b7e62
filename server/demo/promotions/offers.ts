import { bullets, paragraphs, steps } from '#server/bundled/html.ts';
import { PLAY_MONEY, type Entry } from './entry.ts';

/** The promotions that are joined with a tap or are automatic, by the name of their picture. */
export const OFFERS: Record<string, Entry> = {
  welcome: {
    tabIds: ['demo-new'],
    kicker: { th: 'ของขวัญต้อนรับ', en: 'Welcome gift' },
    headline: { th: 'รับฟรี\n5,000 เหรียญ', en: '5,000 coins\nto start with' },
    title: { th: 'โบนัสต้อนรับสมาชิกใหม่', en: 'Welcome bonus for new members' },
    content: {
      th:
        paragraphs('สมัครสมาชิกแล้วรับ <strong>5,000 เหรียญ</strong> เข้าบัญชีทันที ใช้เล่นได้ทุกเกม ไม่ต้องกดรับและไม่ต้องจ่ายอะไร') +
        bullets('จำกัด 1 สิทธิ์ต่อบัญชี', PLAY_MONEY.th),
      en:
        paragraphs(
          'Sign up, and <strong>5,000 coins</strong> are in your balance at once, for any game. There is nothing to claim and nothing to pay.',
        ) + bullets('Once for each account.', PLAY_MONEY.en),
    },
    linkage: '/m/hot-games',
    action: { th: 'เลือกเกมแรกของคุณ', en: 'Find your first game' },
  },
  'sign-in': {
    tabIds: ['demo-daily'],
    promoKey: 'LOGIN',
    participation: 'join',
    coins: 200,
    kicker: { th: 'เช็กอินรายวัน', en: 'Daily sign-in' },
    headline: { th: 'เริ่มวันนี้\nรับ 200 เหรียญ', en: 'Start today\nwith 200 coins' },
    title: { th: 'ของขวัญเช็กอินรายวัน', en: 'A gift for signing in each day' },
    content: {
      th:
        paragraphs('เข้าร่วมวันนี้ รับทันที <strong>200 เหรียญ</strong> จากนั้นแวะมาเช็กอินที่ศูนย์รางวัลได้วันละครั้งเพื่อรับของขวัญประจำวัน') +
        bullets('ของขวัญแรกเข้ารับได้ 1 ครั้งต่อบัญชี', 'ไม่ต้องเล่นเกมก็เช็กอินได้', PLAY_MONEY.th),
      en:
        paragraphs(
          'Join today and get <strong>200 coins</strong> at once. After that, sign in at the reward centre once a day for the day’s gift.',
        ) +
        bullets('The gift for joining comes once for each account.', 'You need not play to sign in.', PLAY_MONEY.en),
    },
  },
  referral: {
    tabIds: ['demo-friends'],
    promoKey: 'REFERRAL',
    kicker: { th: 'ชวนเพื่อนมาเล่น', en: 'Invite a friend' },
    headline: { th: 'เพื่อนรับ\n5,000 เหรียญ', en: 'Friends start\nwith 5,000' },
    title: { th: 'ชวนเพื่อนมาลอยโคมด้วยกัน', en: 'Bring your friends to the festival' },
    content: {
      th:
        paragraphs('ส่งลิงก์ชวนเพื่อนของคุณ เพื่อนที่สมัครผ่านลิงก์จะได้รับของขวัญต้อนรับ 5,000 เหรียญ และคุณดูได้ว่าใครมาแล้วบ้าง') +
        steps('แตะ “ชวนเพื่อน” ที่เมนูด้านล่าง', 'แชร์ลิงก์หรือคิวอาร์โค้ดให้เพื่อนที่อายุถึงเกณฑ์') +
        paragraphs(PLAY_MONEY.th),
      en:
        paragraphs(
          'Send your own invitation link. A friend who signs up through it gets the welcome gift of 5,000 coins, and you can see who has come.',
        ) +
        steps(
          'Tap “Invite” in the bottom menu.',
          'Share the link or its QR code with friends who are old enough to join.',
        ) +
        paragraphs(PLAY_MONEY.en),
    },
    linkage: '/m/referral',
    action: { th: 'รับลิงก์ชวนเพื่อน', en: 'Get my link' },
  },
  missions: {
    tabIds: ['demo-missions', 'demo-new'],
    promoKey: 'MISSION_MANUAL',
    participation: 'join',
    coins: 300,
    months: 6,
    kicker: { th: 'ภารกิจนักสำรวจ', en: 'Explorer missions' },
    headline: { th: 'เริ่มภารกิจ\nรับ 300 เหรียญ', en: 'Set out with\n300 coins' },
    title: { th: 'ทำภารกิจ สะสมเหรียญ', en: 'Finish missions, collect coins' },
    content: {
      th:
        paragraphs(
          'เข้าร่วมแล้วรับทันที <strong>300 เหรียญ</strong> เป็นทุนออกสำรวจ ภารกิจและรางวัลของแต่ละข้ออยู่ที่ศูนย์รางวัล ทำเมื่อไรก็ได้ตามสะดวก',
        ) + bullets('ทุนออกสำรวจรับได้ 1 ครั้งต่อบัญชี', PLAY_MONEY.th),
      en:
        paragraphs(
          'Join and get <strong>300 coins</strong> for the road. The reward centre lists the missions and what each one gives. Take them at your own pace.',
        ) + bullets('The coins for joining come once for each account.', PLAY_MONEY.en),
    },
  },
  rebate: {
    tabIds: ['demo-daily', 'demo-vip'],
    kicker: { th: 'คืนยอดเล่น', en: 'Rebate' },
    headline: { th: 'แพ้หรือชนะ\nก็ได้เหรียญคืน', en: 'Coins back,\nwin or lose' },
    title: { th: 'รับเหรียญคืนจากยอดเล่น', en: 'A rebate on what you play' },
    content: {
      th:
        paragraphs('ส่วนหนึ่งของเหรียญที่คุณลงเล่นจะสะสมเป็นยอดคืน ไม่ว่ารอบนั้นจะแพ้หรือชนะ ดูอัตราและกดรับได้ที่หน้าคืนยอดเล่น') +
        bullets('ไม่นับรอบทดลองเล่นฟรีและรอบที่ถูกยกเลิก', PLAY_MONEY.th),
      en:
        paragraphs(
          'A small share of the coins that you stake builds up as a rebate, however the round ends. The rebate page shows the rate, and you collect it there.',
        ) + bullets('Free rounds and cancelled rounds do not count.', PLAY_MONEY.en),
    },
    linkage: '/m/member/manualRebate',
    action: { th: 'ดูยอดคืนของฉัน', en: 'See my rebate' },
  },
  'level-up': {
    tabIds: ['demo-vip'],
    promoKey: 'UPGRADE_BONUS',
    kicker: { th: 'สิทธิพิเศษ VIP', en: 'VIP levels' },
    headline: { th: 'เลื่อนระดับ\nรับโบนัสทุกขั้น', en: 'A bonus at\nevery level' },
    title: { th: 'โบนัสเลื่อนระดับ VIP', en: 'VIP level-up bonus' },
    content: {
      th:
        paragraphs(
          'แต่ละระดับมีเป้าหมาย 3 ข้อ คือยอดเล่น จำนวนรอบ และจำนวนวันที่เล่น ครบทุกข้อเมื่อไรก็เลื่อนระดับ และรับโบนัสได้ที่ศูนย์รางวัล',
        ) + bullets('เป้าหมายไม่มีวันหมดอายุ พักเมื่อไรก็ได้', PLAY_MONEY.th),
      en:
        paragraphs(
          'Each level has three goals: coins staked, rounds played and days played. Meet them all to move up, and collect the level’s bonus at the reward centre.',
        ) + bullets('Goals never expire, so a break costs you nothing.', PLAY_MONEY.en),
    },
    linkage: '/m/rewardCenter?part=levels',
    action: { th: 'ดูระดับของฉัน', en: 'See my level' },
  },
};

import type { KindName } from './kinds.ts';

// What marketing sheets and aggregators' game lists call things. Where a file has two names of one column, the earlier wins.

type Names = Record<string, string>;

/** They count in every kind that has the column. */
export const COLUMN_NAMES: Names = {
  id: 'code, key, รหัส, ไอดี',
  name: 'title, display name, label, ชื่อ',
  title: 'name, subject, heading, หัวข้อ, ชื่อ, ชื่อเรื่อง, เรื่อง',
  content: 'body, details, detail, description, text, message, เนื้อหา, รายละเอียด, ข้อความ, คำอธิบาย',
  description: 'details, detail, รายละเอียด, คำอธิบาย',
  startsAt:
    'start date, start, starts, start at, starts on, start time, valid from, date from, from, begins, publish date, ' +
    'วันเริ่ม, วันที่เริ่ม, วันเริ่มต้น, วันที่เริ่มต้น, เริ่ม, เริ่มต้น, เริ่มวันที่, ตั้งแต่, ตั้งแต่วันที่',
  endsAt:
    'end date, end, ends, end at, ends on, end time, valid until, valid to, date to, until, to, expires, expires at, expiry, ' +
    'expiry date, วันสิ้นสุด, วันที่สิ้นสุด, สิ้นสุด, วันหมดอายุ, หมดอายุ, วันหมดเขต, หมดเขต, วันจบ, ถึง, ถึงวันที่',
  drawAt: 'draw date, วันจับรางวัล, วันออกรางวัล',
  amount: 'coins, reward, bonus, จำนวนเหรียญ, จำนวนเงิน, เหรียญ, รางวัล, โบนัส',
  prizes: 'prize, ของรางวัล',
  ticket: 'ticket type, ตั๋ว, ประเภทตั๋ว',
  participation: 'how to claim, how to join, วิธีรับ, วิธีเข้าร่วม, การเข้าร่วม',
  linkage: 'link, url, link url, href, ลิงก์, ลิงค์, ลิ้งค์',
  action: 'button, button text, button label, cta, ปุ่ม, ข้อความปุ่ม',
  headline: 'พาดหัว',
  kicker: 'คำโปรย',
  image: 'picture, images, image url, poster, รูป, รูปภาพ, ภาพ, โปสเตอร์',
  images: 'image, pictures, picture, image url, poster, รูป, รูปภาพ, ภาพ, โปสเตอร์',
  icon: 'logo, ไอคอน, โลโก้',
  tabs: 'tab, แท็บ',
  tag: 'แท็ก',
  audience: 'กลุ่มเป้าหมาย, ผู้ชม',
  position: 'order, sort, sort order, ลำดับการแสดง, ตำแหน่ง',
  draft: 'ฉบับร่าง, แบบร่าง, ร่าง',
  disabled: 'closed, ปิดใช้งาน',
  parentId: 'parent, หัวข้อหลัก',
  goal: 'เป้าหมาย',
  target: 'จำนวนครั้ง',
  schedule: 'repeat, ความถี่',
  validDays: 'days valid, จำนวนวัน',
  maxUses: 'limit, จำนวนสิทธิ์',
};

/** They come before the names above. */
export const COLUMN_NAMES_BY_KIND: Partial<Record<KindName, Names>> = {
  games: {
    gameId: 'game code, game uuid, identifier, uuid, external id, provider game id, code, id, รหัสเกม, รหัส',
    vendor:
      'vendor code, vendor name, provider name, provider, game provider, studio, producer, supplier, provider code, ' +
      'ค่าย, ค่ายเกม, ชื่อค่าย, รหัสค่าย, ผู้ให้บริการ',
    gameType: 'type description, type, game category, category, game type id, genre, ประเภทเกม, ประเภท, หมวดหมู่, หมวด',
    name: 'game name, game title, name, title, game, ชื่อเกม, ชื่อเกมส์, เกม',
    cover: 'image, image url, thumbnail, thumbnail url, picture, icon, ปก, รูปปก, ภาพปก, รูป, รูปภาพ',
    isNew: 'new, เกมใหม่',
    minBet: 'minimum bet, เดิมพันขั้นต่ำ',
    roomId: 'table id',
  },
  vendors: {
    vendor: 'vendor code, vendor id, code, id, รหัสค่าย, รหัส',
    name: 'vendor name, ชื่อค่าย, ค่าย, ค่ายเกม',
  },
  classifications: { key: 'code, id, รหัส' },
  promotions: {
    id: 'promotion id, promo id, รหัสโปร, รหัสโปรโมชั่น, รหัสโปรโมชัน',
    title: 'promotion name, promo name, promotion, ชื่อโปร, ชื่อโปรโมชั่น, ชื่อโปรโมชัน, โปรโมชั่น, โปรโมชัน',
  },
  missions: { id: 'mission id, รหัสภารกิจ', title: 'mission name, mission, ชื่อภารกิจ, ภารกิจ' },
  announcements: { id: 'announcement id, รหัสประกาศ', title: 'หัวข้อประกาศ, ชื่อประกาศ' },
  banners: { id: 'banner id, รหัสแบนเนอร์', title: 'banner name, ชื่อแบนเนอร์', groupName: 'group, กลุ่ม' },
  help: { title: 'question, คำถาม', content: 'answer, คำตอบ' },
  'ticket-types': { kind: 'type, ประเภท', prizes: 'รางวัล' },
  'ticket-codes': { code: 'promo code, coupon code, โค้ด, รหัส' },
};

/** They may come before or after a text's name, as in "Thai name" and "ชื่อ (อังกฤษ)". */
export const LANGUAGE_NAMES: Names = {
  th: 'th, thai, ไทย, ภาษาไทย',
  en: 'en, eng, english, อังกฤษ, ภาษาอังกฤษ',
};

/** They count in every column that has the choice. "Games" or "เกม" may be added to each. */
export const CHOICE_NAMES: Names = {
  RNG:
    'slot, slots, video slot, video slots, classic slot, classic slots, vs, arcade, crash, instant, instant win, casual, mini, ' +
    'scratch, scratch card, scratch cards, bingo, สล็อต, สล๊อต, สลอต, อาร์เคด, บิงโก',
  LIVE: 'live casino, live dealer, game show, คาสิโน, คาสิโนสด, ไลฟ์คาสิโน, ไลฟ์, สด',
  FISH: 'fishing, fish hunter, fish shooting, shooting, ยิงปลา, ตกปลา',
  PVP: 'card, cards, table, board, poker, video poker, baccarat, blackjack, roulette, dice, ไพ่, โต๊ะ, โป๊กเกอร์, บาคาร่า',
  SPORTS: 'sport, sportsbook, virtual sports, esports, กีฬา, อีสปอร์ต',
  LOTT: 'lottery, lotto, หวย, ลอตเตอรี่, ล็อตเตอรี่',
  ELOTT: 'e-lottery, instant lottery, quick lottery, keno, หวยเร็ว, หวยไว, ยี่กี, หวยยี่กี, คีโน',
  automatic: 'auto, อัตโนมัติ',
  join: 'claim, เข้าร่วม, กดรับ',
  apply: 'application, สมัคร, ยื่นคำขอ',
  all: 'everyone, ทุกคน, ทั้งหมด',
  visitors: 'visitor, guests, ผู้เยี่ยมชม',
  members: 'member, สมาชิก',
  once: 'ครั้งเดียว',
  daily: 'รายวัน, ทุกวัน',
  weekly: 'รายสัปดาห์, ทุกสัปดาห์',
};

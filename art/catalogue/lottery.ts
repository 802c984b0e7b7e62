import { games } from './game.ts';

// prettier-ignore
export const LOTTERY_GAMES = [
  ...games('TCG_LOTTO_VN', 'LOTT', 6001, [
    ['Hanoi Dusk Draw', 'หวยฮานอยยามเย็น', 'draw', 'ruby', 'moonrise', 'royal', 'ball-drum', 'lantern', 'ball-9', 'ball-4'],
    ['Saigon Ticket', 'สลากไซ่ง่อน', 'draw', 'teal', 'rays', 'pop', 'red-ticket', 'star', 'ball-3', 'ball-9'],
    ['Halong Lotto', 'หวยอ่าวฮาลอง', 'draw', 'night', 'peaks', 'royal', 'sailboat', 'ball-5', 'ball-7', 'ball-2'],
    ['Rice Terrace Draw', 'หวยนาขั้นบันได', 'draw', 'jade', 'peaks', 'royal', 'ball-7', 'ball-3', 'rice', 'ball-9'],
  ]),
  ...games('TCG_SEA', 'LOTT', 6101, [
    ['Spice Route Lotto', 'หวยเส้นทางเครื่องเทศ', 'draw', 'amber', 'medal', 'royal', 'ball-stack', 'coin', 'chilli', 'lime'],
    ['Island Ticket', 'สลากเกาะสวรรค์', 'draw', 'ocean', 'moonrise', 'pop', 'green-ticket', 'star', 'shell', 'ball-7'],
    ['Hibiscus Draw', 'หวยดอกชบา', 'draw', 'plum', 'medal', 'royal', 'hibiscus', 'ball-4', 'ball-2', 'ball-9'],
  ]),
  ...games('LANTERN', 'LOTT', 6201, [
    ['Moonlight Lotto', 'หวยแสงจันทร์', 'draw', 'ocean', 'orbit', 'pop', 'ball-9', 'ball-2', 'ball-7', 'ball-3'],
    ['Dream Number', 'เลขเด็ดในฝัน', 'draw', 'candy', 'orbit', 'pop', 'ball-3', 'star', 'moon', 'ball-9'],
  ]),
  ...games('TCG_LOTTO_VN', 'ELOTT', 7001, [
    ['Drip Coffee Draw', 'หวยกาแฟหยด', 'draw', 'amber', 'salon', 'pop', 'coffee', 'ball-2', 'ball-4', 'ball-7'],
    ['Scooter Lotto', 'หวยสายซิ่ง', 'draw', 'plum', 'arena', 'speed', 'scooter', 'bolt', 'ball-9', 'ball-2'],
    ['Express Ticket', 'สลากทันใจ', 'draw', 'wine', 'arena', 'speed', 'blue-ticket', 'bolt', 'ball-9', 'bolt'],
  ]),
  ...games('TCG_SEA', 'ELOTT', 7101, [
    ['Wake-Up Lotto', 'หวยปลุกโชค', 'draw', 'teal', 'rays', 'pop', 'alarm-clock', 'ball-5', 'ball-3', 'ball-9'],
    ['Rainbow Draw', 'หวยสายรุ้ง', 'draw', 'night', 'peaks', 'pop', 'rainbow', 'star', 'ball-7', 'ball-2'],
    ['Bubble Lotto', 'หวยฟองสบู่', 'draw', 'jade', 'reef', 'pop', 'ball-5', 'ball-4', 'ball-9', 'ball-3'],
  ]),
  ...games('LANTERN', 'ELOTT', 7201, [
    ['Tumble Draw', 'หวยหมุนไว', 'draw', 'night', 'arena', 'speed', 'ball-drum', 'star', 'bolt', 'ball-5'],
    ['Sunny Numbers', 'เลขสวยรับตะวัน', 'draw', 'ruby', 'rays', 'pop', 'sun', 'ball-3', 'ball-4', 'ball-2'],
  ]),
];

import { games } from './game.ts';

// prettier-ignore
export const CARD_GAMES = [
  ...games('KITE_KEY', 'PVP', 4007, [
    ['Jacks or Better Poker', 'โป๊กเกอร์แจ็คคู่ขึ้นไป', 'poker', 'ocean', 'rays', 'pop', 'two-jacks', 'star', 'red-chip', 'gold-chip'],
    ['Village Pok Deng', 'ป๊อกเด้งหมู่บ้าน', 'pok-deng', 'amber', 'peaks', 'pop', 'pok-eight', 'coin', 'rice', 'red-chip'],
    ['Neon Poker', 'โป๊กเกอร์นีออน', 'poker', 'plum', 'arena', 'speed', 'royal-flush', 'bolt', 'blue-chip', 'gold-chip'],
  ]),
  ...games('LANTERN', 'PVP', 4107, [
    ['Lantern Pok Deng', 'ป๊อกเด้งใต้แสงโคม', 'pok-deng', 'ruby', 'moonrise', 'royal', 'pok-nine', 'lantern', 'gold-chip', 'coin'],
    ['Royal Flush Poker', 'โป๊กเกอร์รอยัลฟลัช', 'poker', 'jade', 'salon', 'royal', 'royal-flush', 'coin', 'red-chip', 'gold-chip'],
    ['Songkran Pok Deng', 'ป๊อกเด้งสงกรานต์', 'pok-deng', 'teal', 'rays', 'pop', 'pok-nine', 'droplet', 'water-pistol', 'red-chip'],
  ]),
  ...games('KITE_KEY', 'PVP', 4001, [
    ['Backyard Baccarat', 'บาคาร่าหลังบ้าน', 'baccarat', 'jade', 'rays', 'pop', 'three-card-nine', 'coin', 'red-chip', 'coin'],
    ['Heart or Spade', 'โพแดงโพดำ', 'red-or-black', 'ocean', 'rays', 'pop', 'two-aces', 'star', 'red-chip', 'black-chip'],
    ['Market Hi-Lo', 'ไฮโลตลาดนัด', 'hi-lo', 'ruby', 'rays', 'pop', 'white-dice', 'coin', 'mango', 'gold-chip'],
    ['Koala Baccarat', 'บาคาร่าโคอาลา', 'baccarat', 'teal', 'peaks', 'pop', 'koala', 'leaf', 'queen-eight', 'red-chip'],
    ['Ace Flip', 'พลิกเอซทายสี', 'red-or-black', 'night', 'orbit', 'speed', 'red-ace', 'star', 'black-chip', 'red-chip'],
    ['Squirrel Hi-Lo', 'ไฮโลกระรอก', 'hi-lo', 'candy', 'peaks', 'pop', 'squirrel', 'maple-leaf', 'red-dice', 'blue-chip'],
  ]),
  ...games('LANTERN', 'PVP', 4101, [
    ['Lamplight Baccarat', 'บาคาร่าใต้แสงโคม', 'baccarat', 'plum', 'moonrise', 'royal', 'queen-eight', 'lantern', 'gold-chip', 'lantern'],
    ['Porch Hi-Lo', 'ไฮโลชานเรือน', 'hi-lo', 'amber', 'moonrise', 'pop', 'red-dice', 'lantern', 'coconut', 'coin'],
    ['Funfair Wheel', 'วงล้อสวนสนุก', 'red-or-black', 'teal', 'rays', 'pop', 'upright-wheel', 'balloon', 'popcorn', 'red-chip'],
    ['Coffee Shop Baccarat', 'บาคาร่าสภากาแฟ', 'baccarat', 'wine', 'rays', 'pop', 'coffee', 'coin', 'king-nine', 'blue-chip'],
    ['Shadow Ace', 'เอซเงาแดงดำ', 'red-or-black', 'jade', 'medal', 'royal', 'black-ace', 'coin', 'red-chip', 'black-chip'],
    ['Starlight Hi-Lo', 'ไฮโลแสงดาว', 'hi-lo', 'night', 'orbit', 'pop', 'gold-dice', 'star', 'moon', 'blue-chip'],
  ]),
];

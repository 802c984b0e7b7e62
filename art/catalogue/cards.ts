import { games } from './game.ts';

// prettier-ignore
export const CARD_GAMES = [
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

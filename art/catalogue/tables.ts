import { games } from './game.ts';

// prettier-ignore
export const TABLE_GAMES = [
  ...games('SILK_ROOM', 'LIVE', 3001, [
    ['Velvet Baccarat', 'เวลเวตบาคาร่า', 'baccarat', 'wine', 'salon', 'table', 'king-nine', 'coin', 'blue-chip', 'gold-chip'],
    ['Midnight Wheel', 'วงล้อเที่ยงคืน', 'red-or-black', 'jade', 'salon', 'table', 'wheel', 'coin', 'red-chip', 'blue-chip'],
    ['Siam Hi-Lo', 'ไฮโลสยาม', 'hi-lo', 'ocean', 'salon', 'table', 'die', 'die', 'red-chip', 'gold-chip'],
    ['Rose Baccarat', 'บาคาร่ากุหลาบ', 'baccarat', 'night', 'medal', 'royal', 'rose', 'coin', 'king-nine', 'red-chip'],
    ['Scarlet or Sable', 'แดงหรือดำ', 'red-or-black', 'amber', 'salon', 'table', 'two-aces', 'coin', 'red-chip', 'black-chip'],
    ['Ruby Hi-Lo', 'ไฮโลทับทิม', 'hi-lo', 'teal', 'salon', 'table', 'red-dice', 'coin', 'gold-chip', 'blue-chip'],
    ['Natural Eight Baccarat', 'บาคาร่าแปดแต้ม', 'baccarat', 'plum', 'salon', 'table', 'queen-eight', 'gem', 'red-chip', 'gold-chip'],
    ['Sapphire Wheel', 'วงล้อไพลิน', 'red-or-black', 'amber', 'salon', 'royal', 'blue-wheel', 'gem', 'black-chip', 'red-chip'],
    ['Jade Hi-Lo', 'ไฮโลหยก', 'hi-lo', 'ruby', 'medal', 'royal', 'green-dice', 'coin', 'gold-chip', 'coin'],
  ]),
  ...games('AMBER_CLUB', 'LIVE', 3101, [
    ['Skyline Baccarat', 'บาคาร่าชมวิว', 'baccarat', 'night', 'arena', 'table', 'three-card-nine', 'star', 'gold-chip', 'red-chip'],
    ['Golden Hi-Lo', 'ไฮโลทองคำ', 'hi-lo', 'plum', 'rays', 'royal', 'gold-dice', 'coin', 'red-chip', 'coin'],
    ['Sunset Wheel', 'วงล้อยามเย็น', 'red-or-black', 'amber', 'moonrise', 'table', 'upright-wheel', 'star', 'red-chip', 'black-chip'],
    ['Jazz Baccarat', 'บาคาร่าแจ๊ส', 'baccarat', 'teal', 'salon', 'royal', 'saxophone', 'note', 'queen-eight', 'blue-chip'],
    ['Masquerade Aces', 'หน้ากากแดงดำ', 'red-or-black', 'wine', 'salon', 'royal', 'mask', 'star', 'two-aces', 'black-chip'],
    ['Flamingo Baccarat', 'บาคาร่าฟลามิงโก', 'baccarat', 'ocean', 'moonrise', 'table', 'flamingo', 'star', 'king-nine', 'gold-chip'],
    ['Seaside Hi-Lo', 'ไฮโลริมเล', 'hi-lo', 'candy', 'moonrise', 'table', 'blue-dice', 'star', 'shell', 'gold-chip'],
  ]),
];

import { games, type Game } from './game.ts';

// prettier-ignore
const TABLES = [
  ...games('SILK_ROOM', 'LIVE', 3001, [
    ['Velvet Baccarat', 'เวลเวตบาคาร่า', 'live-baccarat', 'wine', 'salon', 'table', 'king-nine', 'coin', 'blue-chip', 'gold-chip'],
    ['Midnight Roulette', 'รูเล็ตเที่ยงคืน', 'live-roulette', 'jade', 'salon', 'table', 'wheel', 'coin', 'red-chip', 'blue-chip'],
    ['Siam Hi-Lo', 'ไฮโลสยาม', 'hi-lo', 'ocean', 'salon', 'table', 'die', 'die', 'red-chip', 'gold-chip'],
    ['Rose Baccarat', 'บาคาร่ากุหลาบ', 'live-baccarat', 'night', 'medal', 'royal', 'rose', 'coin', 'king-nine', 'red-chip'],
    ['Scarlet or Sable', 'แดงหรือดำ', 'red-or-black', 'amber', 'salon', 'table', 'two-aces', 'coin', 'red-chip', 'black-chip'],
    ['Ruby Hi-Lo', 'ไฮโลทับทิม', 'hi-lo', 'teal', 'salon', 'table', 'red-dice', 'coin', 'gold-chip', 'blue-chip'],
    ['Natural Eight Baccarat', 'บาคาร่าแปดแต้ม', 'live-baccarat', 'plum', 'salon', 'table', 'queen-eight', 'gem', 'red-chip', 'gold-chip'],
    ['Sapphire Roulette', 'รูเล็ตไพลิน', 'live-roulette', 'amber', 'salon', 'royal', 'blue-wheel', 'gem', 'black-chip', 'red-chip'],
    ['Jade Hi-Lo', 'ไฮโลหยก', 'hi-lo', 'ruby', 'medal', 'royal', 'green-dice', 'coin', 'gold-chip', 'coin'],
    ['Emerald Roulette', 'รูเล็ตมรกต', 'live-roulette', 'teal', 'medal', 'royal', 'wheel', 'gem', 'gold-chip', 'black-chip'],
  ]),
  ...games('AMBER_CLUB', 'LIVE', 3101, [
    ['Skyline Baccarat', 'บาคาร่าชมวิว', 'live-baccarat', 'night', 'arena', 'table', 'three-card-nine', 'star', 'gold-chip', 'red-chip'],
    ['Golden Hi-Lo', 'ไฮโลทองคำ', 'hi-lo', 'plum', 'rays', 'royal', 'gold-dice', 'coin', 'red-chip', 'coin'],
    ['Sunset Roulette', 'รูเล็ตยามเย็น', 'live-roulette', 'amber', 'moonrise', 'table', 'upright-wheel', 'star', 'red-chip', 'black-chip'],
    ['Jazz Baccarat', 'บาคาร่าแจ๊ส', 'live-baccarat', 'teal', 'salon', 'royal', 'saxophone', 'note', 'queen-eight', 'blue-chip'],
    ['Masquerade Aces', 'หน้ากากแดงดำ', 'red-or-black', 'wine', 'salon', 'royal', 'mask', 'star', 'two-aces', 'black-chip'],
    ['Flamingo Baccarat', 'บาคาร่าฟลามิงโก', 'live-baccarat', 'ocean', 'moonrise', 'table', 'flamingo', 'star', 'king-nine', 'gold-chip'],
    ['Seaside Hi-Lo', 'ไฮโลริมเล', 'hi-lo', 'candy', 'moonrise', 'table', 'blue-dice', 'star', 'shell', 'gold-chip'],
    ['Starlight Roulette', 'รูเล็ตแสงดาว', 'live-roulette', 'plum', 'orbit', 'table', 'blue-wheel', 'star', 'gold-chip', 'red-chip'],
    ['Amber Baccarat', 'บาคาร่าอำพัน', 'live-baccarat', 'amber', 'salon', 'table', 'king-nine', 'gem', 'black-chip', 'red-chip'],
  ]),
];

const isLive = ({ plays }: Game) => plays.startsWith('live-');

export const LIVE_TABLES = TABLES.filter(isLive);

/** These are played alone, so they are listed under Cards. Their rows stay above, where they keep their node ids. */
export const SOLO_TABLES = TABLES.filter((game) => !isLive(game)).map((game): Game => ({ ...game, gameType: 'PVP' }));

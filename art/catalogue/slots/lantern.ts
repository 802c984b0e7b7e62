import { slots } from '../game.ts';

// prettier-ignore
export const LANTERN_SLOTS = slots('LANTERN', 1501, [
  ['Rising Lantern', 'โคมลอยฟ้า', 'CLASSIC', 'night', 'moonrise', 'royal', 'lantern'],
  ['Summer Kite', 'ว่าวรับลมร้อน', 'ADVENTURE', 'teal', 'peaks', 'pop', 'kite', 'star', 'mango', 'hibiscus'],
  ['Fairground Lights', 'แสงสีงานประจำปี', 'JP', 'plum', 'orbit', 'pop', 'ferris-wheel', 'lantern', 'popcorn', 'balloon'],
  ['Festival Bingo', 'บิงโกคืนเทศกาล', 'BG', 'ruby', 'medal', 'pop', 'green-bingo-card', 'lantern', 'ball-9', 'ball-4'],
  ['Parasol Parade', 'ขบวนร่มหลากสี', 'FeatureBuy', 'jade', 'rays', 'royal', 'umbrella', 'blossom', 'fan', 'lotus'],
  ['Wishing Star', 'ดาวอธิษฐาน', 'JP', 'night', 'orbit', 'royal', 'star', 'lantern', 'moon', 'gem'],
  ['Harvest Bell', 'ระฆังฤดูเก็บเกี่ยว', 'CLASSIC', 'wine', 'medal', 'royal', 'gold-bell', 'coin', 'rice', 'cherries'],
  ['Island Hopper', 'ล่องเรือเที่ยวเกาะ', 'ADVENTURE', 'ocean', 'moonrise', 'pop', 'sailboat', 'star', 'shell', 'coconut'],
  ['Ribbon Surprise', 'กล่องของขวัญปริศนา', 'FeatureBuy', 'candy', 'rays', 'pop', 'gift', 'star', 'balloon', 'coin'],
  ['Riverside Bingo', 'บิงโกริมน้ำ', 'BG', 'teal', 'moonrise', 'pop', 'ball-drum', 'lantern', 'lotus', 'red-bingo-card'],
]);

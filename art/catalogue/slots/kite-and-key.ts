import { slots } from '../game.ts';

// prettier-ignore
export const KITE_AND_KEY_SLOTS = slots('KITE_KEY', 1401, [
  ['Sun Idol', 'รูปสลักตะวัน', 'ADVENTURE', 'teal', 'peaks', 'royal', 'gold-idol', 'coin', 'palm', 'hibiscus'],
  ['Compass Cove', 'เข็มทิศอ่าวลับ', 'ADVENTURE', 'ocean', 'moonrise', 'royal', 'compass', 'star', 'map', 'coin'],
  ['Savanna Mane', 'สิงห์ทุ่งสะวันนา', 'JP', 'ruby', 'peaks', 'royal', 'lion', 'coin', 'gem', 'coin'],
  ['Cloud Unicorn', 'ยูนิคอร์นเหนือเมฆ', 'FeatureBuy', 'candy', 'orbit', 'pop', 'unicorn', 'star', 'rainbow', 'gem'],
  ['Attic Key', 'กุญแจห้องใต้หลังคา', 'CLASSIC', 'jade', 'salon', 'royal', 'key', 'star', 'scroll', 'gem'],
  ['Big Top Bingo', 'บิงโกละครสัตว์', 'BG', 'ocean', 'rays', 'pop', 'tent', 'balloon', 'ball-7', 'green-bingo-card'],
  ['Crystal Whisper', 'ลูกแก้วกระซิบ', 'FeatureBuy', 'night', 'orbit', 'royal', 'crystal-ball', 'star', 'moon', 'wand'],
  ['Dune Caravan', 'คาราวานทะเลทราย', 'ADVENTURE', 'plum', 'peaks', 'royal', 'camel', 'star', 'cactus', 'jar'],
  ['Amber Sting', 'แมงป่องอำพัน', 'JP', 'wine', 'medal', 'royal', 'gold-scorpion', 'gem', 'coin', 'gem'],
  ['Borrowed Time', 'ทรายกาลเวลา', 'FeatureBuy', 'teal', 'medal', 'royal', 'hourglass', 'star', 'key', 'coin'],
  ['Carousel Bingo', 'บิงโกม้าหมุน', 'BG', 'plum', 'medal', 'pop', 'carousel', 'ball-5', 'ball-2', 'red-bingo-card'],
  ['Eagle Ridge', 'อินทรีผาสูง', 'ADVENTURE', 'amber', 'peaks', 'speed', 'eagle', 'feather', 'gem', 'coin'],
  ['Rascal Raccoon', 'แรคคูนย่องเบา', 'FeatureBuy', 'jade', 'arena', 'speed', 'raccoon', 'coin', 'key', 'gem'],
  ['Buried Jar', 'ไหสมบัติเจ้าคุณปู่', 'JP', 'night', 'moonrise', 'royal', 'jar', 'coin', 'pickaxe', 'coin'],
  ['Hat Trick Parlour', 'หมวกมายากล', 'CLASSIC', 'candy', 'salon', 'royal', 'top-hat', 'star', 'rabbit', 'wand'],
  ['Hilltop Keep', 'ปราสาทยอดเขา', 'ADVENTURE', 'ocean', 'peaks', 'royal', 'castle', 'star', 'shield', 'key'],
  ['Sapphire Seam', 'สายแร่ไพลิน', 'JP', 'wine', 'peaks', 'royal', 'gem', 'gem', 'pickaxe', 'coin'],
  ['Duck Pond Bingo', 'บิงโกบ่อเป็ด', 'BG', 'ruby', 'reef', 'pop', 'duck', 'ball-9', 'green-bingo-card', 'ball-4'],
  ['Shy Little Ghost', 'ผีน้อยขี้อาย', 'FeatureBuy', 'night', 'moonrise', 'pop', 'ghost', 'bat', 'sweet', 'key'],
  ['Clover Meadow', 'ทุ่งโคลเวอร์', 'CLASSIC', 'amber', 'rays', 'pop', 'clover', 'ladybird', 'mushroom', 'coin'],
  ['Toadstool Trail', 'เส้นทางป่าเห็ด', 'CLASSIC', 'teal', 'orbit', 'pop', 'mushroom', 'butterfly', 'clover', 'gem'],
  ['Promise Ring', 'แหวนสัญญารัก', 'JP', 'plum', 'salon', 'royal', 'ring', 'gem', 'rose', 'coin'],
]);

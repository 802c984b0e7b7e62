import { slots } from '../game.ts';

// prettier-ignore
export const MONSOON_LAB_SLOTS = slots('RTG', 1301, [
  ['Tuk-Tuk Turbo', 'ตุ๊กตุ๊กซิ่ง', 'FeatureBuy', 'plum', 'arena', 'speed', 'tuk-tuk', 'bolt', 'coin', 'bolt'],
  ['Frost Fang', 'เขี้ยวน้ำแข็ง', 'ADVENTURE', 'night', 'peaks', 'speed', 'ice-wolf', 'snowflake', 'gem'],
  ['Monsoon Voltage', 'สายฟ้ามรสุม', 'JP', 'teal', 'arena', 'speed', 'bolt', 'storm-cloud', 'gem', 'coin'],
  ['Comet Chaser', 'นักล่าดาวหาง', 'ADVENTURE', 'night', 'orbit', 'speed', 'rocket', 'planet', 'coin', 'gem'],
  ['Robo Mint', 'หุ่นยนต์ปั๊มเหรียญ', 'JP', 'amber', 'arena', 'speed', 'robot', 'gear', 'bolt', 'coin'],
  ['Saucer Stopover', 'จานบินแวะพัก', 'FeatureBuy', 'jade', 'orbit', 'speed', 'saucer', 'star', 'planet', 'gem'],
  ['Splash Street', 'สงกรานต์สาดสนุก', 'FeatureBuy', 'ocean', 'rays', 'pop', 'water-pistol', 'droplet', 'hibiscus', 'droplet'],
  ['Disco Bingo', 'บิงโกดิสโก้', 'BG', 'candy', 'rays', 'speed', 'mirror-ball', 'note', 'red-bingo-card', 'ball-3'],
  ['Soi Scooter', 'วินซิ่งทะลุซอย', 'ADVENTURE', 'teal', 'arena', 'speed', 'scooter', 'bolt', 'noodles', 'coin'],
  ['Sleeper Express', 'รถด่วนขบวนดึก', 'JP', 'ruby', 'peaks', 'speed', 'train', 'star', 'gem', 'coin'],
  ['Lava Ledge', 'ผาลาวาเดือด', 'FeatureBuy', 'plum', 'peaks', 'speed', 'volcano', 'fire', 'gem', 'fire'],
  ['Dino Stomp', 'ไดโนเสาร์ตะลุยป่า', 'ADVENTURE', 'amber', 'moonrise', 'speed', 'dinosaur', 'leaf', 'egg', 'palm'],
  ['Planet Bingo', 'บิงโกดาวเคราะห์', 'BG', 'wine', 'orbit', 'speed', 'planet', 'star', 'ball-4', 'green-bingo-card'],
  ['Glacier Giant', 'ยักษ์ธารน้ำแข็ง', 'JP', 'plum', 'peaks', 'royal', 'ice-mammoth', 'snowflake', 'gem', 'snowflake'],
  ['Electric Encore', 'กีตาร์สะท้านเวที', 'CLASSIC', 'night', 'arena', 'speed', 'guitar', 'note', 'bolt', 'star'],
  ['Pocket Magnet', 'แม่เหล็กดูดเหรียญ', 'JP', 'jade', 'rays', 'speed', 'magnet', 'coin', 'coin'],
  ['Retro Roller', 'สเกตย้อนยุค', 'CLASSIC', 'plum', 'orbit', 'speed', 'roller-skate', 'star', 'note', 'mirror-ball'],
  ['Fizzy Formula', 'สูตรลับฟองฟู่', 'FeatureBuy', 'teal', 'reef', 'speed', 'potion', 'star', 'gem', 'mushroom'],
  ['Penguin Slide', 'เพนกวินลื่นไถล', 'CLASSIC', 'candy', 'peaks', 'pop', 'penguin', 'snowflake', 'fish', 'gem'],
  ['Bright Idea Bingo', 'บิงโกปิ๊งไอเดีย', 'BG', 'night', 'rays', 'speed', 'bulb', 'bolt', 'ball-9', 'red-bingo-card'],
  ['Harbour Dash', 'เรือด่วนฝ่าคลื่น', 'ADVENTURE', 'ocean', 'moonrise', 'speed', 'speedboat', 'star', 'anchor', 'coin'],
  ['Neon Lever', 'คันโยกนีออน', 'CLASSIC', 'ruby', 'arena', 'speed', 'slot-machine', 'star', 'cherries', 'bell'],
]);

import { slots } from '../game.ts';

// prettier-ignore
export const PAPER_MOON_SLOTS = slots('PG', 1001, [
  ['Ember Phoenix', 'ฟีนิกซ์เพลิง', 'JP', 'plum', 'moonrise', 'royal', 'phoenix', 'lantern', 'coin'],
  ['Tiger Sunrise', 'พยัคฆ์รับอรุณ', 'FeatureBuy', 'ruby', 'medal', 'royal', 'tiger', 'coin', 'red-lantern', 'coin'],
  ['Mooncake Rabbit', 'กระต่ายไหว้พระจันทร์', 'CLASSIC', 'night', 'moonrise', 'pop', 'rabbit', 'star', 'carrot', 'mooncake'],
  ['Bamboo Siesta', 'แพนด้างีบกลางไผ่', 'ADVENTURE', 'jade', 'peaks', 'pop', 'panda', 'leaf', 'dumpling', 'coin'],
  ['Whiskered Dragon', 'มังกรหนวดทอง', 'JP', 'wine', 'medal', 'royal', 'dragon', 'fire', 'coin', 'red-envelope'],
  ['Teahouse Bingo', 'บิงโกโรงน้ำชา', 'BG', 'jade', 'salon', 'pop', 'teapot', 'ball-3', 'green-bingo-card', 'ball-7'],
  ['Maple Fox', 'จิ้งจอกใบไม้แดง', 'ADVENTURE', 'teal', 'peaks', 'royal', 'fox', 'maple-leaf', 'maple-leaf', 'coin'],
  ['Shopfront Cat', 'แมวเฝ้าร้านทอง', 'JP', 'ruby', 'rays', 'pop', 'gold-cat', 'coin', 'red-envelope', 'coin'],
  ['Silk Wings', 'ผีเสื้อปีกไหม', 'FeatureBuy', 'amber', 'orbit', 'royal', 'butterfly', 'blossom', 'hibiscus', 'blossom'],
  ['Mirror Swan', 'หงส์เหนือบึงจันทร์', 'CLASSIC', 'night', 'moonrise', 'royal', 'swan', 'star', 'lotus'],
  ['Blossom Bingo', 'บิงโกดอกไม้บาน', 'BG', 'teal', 'rays', 'pop', 'blossom', 'ball-5', 'red-bingo-card', 'ball-9'],
  ['Firecracker Lane', 'ตรอกประทัด', 'FeatureBuy', 'amber', 'rays', 'speed', 'firecracker', 'star', 'red-envelope', 'coin'],
  ['Fan Dance', 'ระบำพัด', 'CLASSIC', 'teal', 'medal', 'royal', 'fan', 'blossom', 'blossom', 'coin'],
  ['Sunbeam Stallion', 'อาชาแสงตะวัน', 'JP', 'wine', 'peaks', 'royal', 'gold-horse', 'star', 'gem', 'coin'],
  ['Peach Orchard', 'สวนท้อพันปี', 'CLASSIC', 'ocean', 'peaks', 'pop', 'peach', 'blossom', 'blossom', 'coin'],
  ['Lamplit Alley', 'ซอยโคมแดง', 'ADVENTURE', 'night', 'salon', 'royal', 'red-lantern', 'lantern', 'firecracker', 'coin'],
  ['Envelope Shower', 'อั่งเปาโปรยปราย', 'JP', 'amber', 'medal', 'pop', 'red-envelope', 'coin', 'orange', 'coin'],
  ['Carp Breeze', 'ธงปลาโต้ลม', 'ADVENTURE', 'ocean', 'peaks', 'pop', 'carp-streamer', 'blossom', 'fan', 'coin'],
  ['Crescent Bingo', 'บิงโกจันทร์เสี้ยว', 'BG', 'night', 'orbit', 'royal', 'moon', 'star', 'ball-2', 'red-bingo-card'],
  ['Dumpling Dynasty', 'ตำนานเกี๊ยวทอง', 'FeatureBuy', 'ruby', 'salon', 'royal', 'dumpling', 'coin', 'teapot', 'coin'],
  ['Evening Chimes', 'เสียงลมยามเย็น', 'CLASSIC', 'plum', 'moonrise', 'royal', 'wind-chime', 'star', 'blossom', 'fan'],
  ['Dusk Monkey', 'วานรยามสนธยา', 'FeatureBuy', 'candy', 'peaks', 'speed', 'monkey', 'coin', 'peach', 'banana'],
]);

import { slots } from '../game.ts';

// prettier-ignore
export const TEAKWOOD_SLOTS = slots('JL', 1101, [
  ['Gilded Tusk', 'ช้างทองคำ', 'JP', 'jade', 'medal', 'royal', 'gold-elephant', 'coin', 'lotus'],
  ['River Naga', 'นาคาลำน้ำโขง', 'ADVENTURE', 'amber', 'moonrise', 'royal', 'naga', 'lantern', 'coin'],
  ['Peacock Palace', 'วิมานนกยูง', 'FeatureBuy', 'wine', 'salon', 'royal', 'peacock', 'gem', 'coin', 'gem'],
  ['Paddy Buffalo', 'เจ้าทุยทุ่งทอง', 'JP', 'teal', 'peaks', 'royal', 'gold-buffalo', 'coin', 'rice', 'coin'],
  ['Lotus Lagoon', 'บึงบัวหลวง', 'CLASSIC', 'night', 'moonrise', 'royal', 'lotus', 'lantern', 'frog', 'coin'],
  ['Long Drum Parade', 'ขบวนกลองยาว', 'CLASSIC', 'ruby', 'rays', 'pop', 'drum', 'note', 'hibiscus', 'coin'],
  ['Village Bingo', 'บิงโกงานบุญบ้าน', 'BG', 'amber', 'moonrise', 'pop', 'red-bingo-card', 'lantern', 'drum', 'ball-7'],
  ['Night Watch Owl', 'นกฮูกเฝ้าไพร', 'ADVENTURE', 'plum', 'moonrise', 'royal', 'owl', 'star', 'key', 'gem'],
  ['Canopy Parrot', 'นกแก้วยอดไม้', 'FeatureBuy', 'ocean', 'peaks', 'pop', 'parrot', 'leaf', 'banana', 'hibiscus'],
  ['Delta Jaws', 'จ้าวบึงจระเข้', 'ADVENTURE', 'ruby', 'moonrise', 'speed', 'crocodile', 'coin', 'gem', 'coin'],
  ['Emerald Prowl', 'เสือดาวป่ามรกต', 'FeatureBuy', 'jade', 'peaks', 'speed', 'leopard', 'leaf', 'gem', 'coin'],
  ['Misty Antlers', 'กวางป่าสายหมอก', 'ADVENTURE', 'night', 'peaks', 'royal', 'deer', 'star', 'mushroom', 'maple-leaf'],
  ['Longan Honey', 'น้ำผึ้งดอกลำไย', 'JP', 'teal', 'medal', 'pop', 'bee', 'blossom', 'honey', 'sunflower'],
  ['Gecko Bingo', 'บิงโกตุ๊กแกทัก', 'BG', 'wine', 'rays', 'pop', 'gecko', 'ball-9', 'green-bingo-card', 'ball-7'],
  ['Rainy Day Frog', 'กบร้องเรียกฝน', 'CLASSIC', 'plum', 'reef', 'pop', 'frog', 'droplet', 'lotus', 'coin'],
  ['Bouncy Hippo', 'ฮิปโปจอมซน', 'FeatureBuy', 'jade', 'moonrise', 'pop', 'hippo', 'droplet', 'watermelon', 'coin'],
  ['Treetop Chief', 'เจ้าถิ่นยอดไม้', 'ADVENTURE', 'teal', 'moonrise', 'pop', 'orangutan', 'leaf', 'banana', 'mango'],
  ['Brass Horn', 'แรดนอทอง', 'JP', 'ruby', 'medal', 'royal', 'gold-rhino', 'coin', 'gem', 'coin'],
  ['Jade Coil', 'อสรพิษหยก', 'FeatureBuy', 'night', 'medal', 'royal', 'snake', 'gem', 'coin', 'gem'],
  ['Sunflower Hill', 'ทุ่งทานตะวัน', 'CLASSIC', 'ocean', 'peaks', 'pop', 'sunflower', 'bee', 'ladybird', 'honey'],
  ['Ladybird Bingo', 'บิงโกเต่าทอง', 'BG', 'jade', 'orbit', 'pop', 'ladybird', 'clover', 'ball-3', 'red-bingo-card'],
  ['Slow Sunday', 'สลอทวันหยุด', 'CLASSIC', 'candy', 'moonrise', 'pop', 'sloth', 'leaf', 'coconut', 'hibiscus'],
]);

import { slots } from '../game.ts';

// prettier-ignore
export const POMELO_POP_SLOTS = slots('JDB', 1201, [
  ['Mango Season', 'ฤดูมะม่วง', 'CLASSIC', 'teal', 'rays', 'pop', 'mango', 'lemon', 'watermelon', 'grapes'],
  ['Sugar Swirl', 'อมยิ้มหมุนติ้ว', 'FeatureBuy', 'candy', 'orbit', 'pop', 'lollipop', 'strawberry', 'doughnut', 'sweet'],
  ['Chilli Blaze', 'พริกไฟลุก', 'JP', 'amber', 'rays', 'pop', 'chilli', 'fire', 'lime', 'fire'],
  ['Boba Break', 'พักจิบชาไข่มุก', 'FeatureBuy', 'plum', 'orbit', 'pop', 'bubble-tea', 'star', 'cupcake', 'strawberry'],
  ['Melon Splash', 'แตงโมชุ่มฉ่ำ', 'CLASSIC', 'ocean', 'rays', 'pop', 'watermelon', 'droplet', 'lime', 'cherries'],
  ['Tom Yum Heat', 'ต้มยำรสแซ่บ', 'JP', 'ruby', 'medal', 'speed', 'hotpot', 'chilli', 'shrimp', 'lime'],
  ['Coconut Coast', 'หาดมะพร้าวน้ำหอม', 'ADVENTURE', 'teal', 'moonrise', 'pop', 'coconut', 'star', 'shell', 'hibiscus'],
  ['Noodle Boat', 'ก๋วยเตี๋ยวเรือชามโต', 'ADVENTURE', 'jade', 'rays', 'pop', 'noodles', 'chilli', 'dumpling', 'lime'],
  ['Pineapple Punch', 'สับปะรดซาบซ่า', 'JP', 'plum', 'rays', 'pop', 'pineapple', 'lemon', 'orange', 'cherries'],
  ['Berry Bingo', 'บิงโกเบอร์รี', 'BG', 'night', 'rays', 'pop', 'strawberry', 'ball-5', 'green-bingo-card', 'ball-9'],
  ['Shaved Ice Summit', 'ภูเขาน้ำแข็งไส', 'ADVENTURE', 'ocean', 'peaks', 'pop', 'shaved-ice', 'snowflake', 'strawberry', 'mango'],
  ['Doughnut Orbit', 'โดนัทท่องอวกาศ', 'FeatureBuy', 'night', 'orbit', 'speed', 'doughnut', 'star', 'planet', 'sweet'],
  ['Cherry Duet', 'เชอร์รีคู่หวาน', 'CLASSIC', 'amber', 'medal', 'pop', 'cherries', 'star', 'lemon', 'bell'],
  ['Sushi Carousel', 'ซูชิสายพาน', 'FeatureBuy', 'wine', 'salon', 'pop', 'sushi', 'blossom', 'shrimp', 'teapot'],
  ['Banana Boogie', 'กล้วยหอมโยกย้าย', 'CLASSIC', 'candy', 'rays', 'pop', 'banana', 'note', 'coconut', 'cherries'],
  ['Popcorn Bingo', 'บิงโกป๊อปคอร์น', 'BG', 'teal', 'arena', 'pop', 'popcorn', 'ball-2', 'ball-7', 'red-bingo-card'],
  ['Pancake Tower', 'หอคอยแพนเค้ก', 'JP', 'ocean', 'salon', 'pop', 'pancakes', 'coin', 'honey', 'strawberry'],
  ['Lemon Fizz', 'เลมอนโซดา', 'CLASSIC', 'jade', 'reef', 'pop', 'lemon', 'droplet', 'lime', 'orange'],
  ['Sundae Safari', 'ตะลุยแดนไอศกรีม', 'ADVENTURE', 'candy', 'peaks', 'pop', 'ice-cream', 'sweet', 'cherries', 'doughnut'],
  ['Piggy Picnic', 'หมูทองออมสิน', 'JP', 'ruby', 'rays', 'pop', 'gold-pig', 'coin', 'corn', 'coin'],
  ['Hungry Hamster', 'แฮมสเตอร์แก้มตุ่ย', 'FeatureBuy', 'teal', 'orbit', 'pop', 'hamster', 'strawberry', 'corn', 'carrot'],
  ['Cupcake Bingo', 'บิงโกคัพเค้ก', 'BG', 'plum', 'salon', 'pop', 'cupcake', 'sweet', 'red-bingo-card', 'ball-5'],
]);

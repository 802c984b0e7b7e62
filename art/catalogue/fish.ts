import { games } from './game.ts';

// prettier-ignore
export const FISH_GAMES = [
  ...games('BLUE_OAR', 'FISH', 2001, [
    ['Bullion Shark', 'ฉลามทองคำ', 'fish', 'night', 'reef', 'pop', 'gold-shark', 'reef-fish', 'coral', 'coin'],
    ['Pincer Bay', 'อ่าวก้ามโต', 'fish', 'teal', 'reef', 'pop', 'crab', 'fish', 'coin', 'shell'],
    ['Abyss Queen', 'ราชินีใต้สมุทร', 'fish', 'ocean', 'reef', 'royal', 'squid', 'jellyfish', 'shell', 'coral'],
    ['Jelly Drift', 'แมงกะพรุนล่องลอย', 'fish', 'candy', 'reef', 'pop', 'jellyfish', 'fish', 'coral', 'coin'],
    ['Puffer Pop', 'ปักเป้าพองลม', 'fish', 'jade', 'reef', 'pop', 'pufferfish', 'fish', 'shell', 'coin'],
    ['Turtle Current', 'เต่าทะเลท่องกระแส', 'fish', 'night', 'reef', 'pop', 'turtle', 'reef-fish', 'coral', 'oyster'],
    ['Dolphin Sunset', 'โลมาอาบแสงเย็น', 'fish', 'amber', 'moonrise', 'pop', 'dolphin', 'star', 'shell', 'coin'],
    ['Eight Arm Hoard', 'สมบัติหมึกแปดหนวด', 'fish', 'teal', 'reef', 'royal', 'octopus', 'coin', 'gem', 'anchor'],
    ['Polar Song', 'เพลงวาฬขั้วโลก', 'fish', 'plum', 'reef', 'royal', 'ice-whale', 'snowflake', 'gem', 'fish'],
    ['Sunken Anchor', 'สมอเรือใต้ทะเล', 'fish', 'amber', 'reef', 'royal', 'anchor', 'fish', 'coral', 'coin'],
  ]),
  ...games('JL', 'FISH', 2101, [
    ['Mekong Gold', 'ปลาทองแม่โขง', 'fish', 'ruby', 'reef', 'royal', 'gold-fish', 'fish', 'lotus', 'coin'],
    ['Otter Creek', 'นากน้อยริมธาร', 'fish', 'jade', 'moonrise', 'pop', 'otter', 'fish', 'shell', 'fish'],
    ['Andaman Pearl', 'ไข่มุกอันดามัน', 'fish', 'plum', 'reef', 'royal', 'oyster', 'reef-fish', 'coral', 'gem'],
    ['River Prawn', 'กุ้งแม่น้ำตัวโต', 'fish', 'ocean', 'reef', 'pop', 'shrimp', 'fish', 'lime', 'coin'],
  ]),
  ...games('JDB', 'FISH', 2201, [
    ['Coral Confetti', 'ปะการังหลากสี', 'fish', 'amber', 'reef', 'pop', 'reef-fish', 'fish', 'coral', 'shell'],
    ['Lobster Luau', 'กุ้งมังกรปาร์ตี้', 'fish', 'ocean', 'moonrise', 'pop', 'lobster', 'star', 'pineapple', 'coconut'],
    ['Spout Splash', 'วาฬน้อยพ่นน้ำ', 'fish', 'candy', 'reef', 'pop', 'whale', 'droplet', 'reef-fish', 'coin'],
    ['Snorkel Sunday', 'วันหยุดดำน้ำ', 'fish', 'jade', 'reef', 'pop', 'diving-mask', 'reef-fish', 'coral', 'shell'],
  ]),
];

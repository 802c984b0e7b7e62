import { games } from './game.ts';

// Fish games play three reels, so no name promises shooting.
// prettier-ignore
export const FISH_GAMES = [
  ...games('BLUE_OAR', 'FISH', 2001, [
    ['Bullion Shark', 'ฉลามทองคำ', 'reels', 'night', 'reef', 'pop', 'gold-shark', 'reef-fish', 'coral', 'coin'],
    ['Pincer Bay', 'อ่าวก้ามโต', 'reels', 'teal', 'reef', 'pop', 'crab', 'fish', 'coin', 'shell'],
    ['Abyss Queen', 'ราชินีใต้สมุทร', 'reels', 'ocean', 'reef', 'royal', 'squid', 'jellyfish', 'shell', 'coral'],
    ['Jelly Drift', 'แมงกะพรุนล่องลอย', 'reels', 'candy', 'reef', 'pop', 'jellyfish', 'fish', 'coral', 'coin'],
    ['Puffer Pop', 'ปักเป้าพองลม', 'reels', 'jade', 'reef', 'pop', 'pufferfish', 'fish', 'shell', 'coin'],
    ['Turtle Current', 'เต่าทะเลท่องกระแส', 'reels', 'night', 'reef', 'pop', 'turtle', 'reef-fish', 'coral', 'oyster'],
    ['Dolphin Sunset', 'โลมาอาบแสงเย็น', 'reels', 'amber', 'moonrise', 'pop', 'dolphin', 'star', 'shell', 'coin'],
    ['Eight Arm Hoard', 'สมบัติหมึกแปดหนวด', 'reels', 'teal', 'reef', 'royal', 'octopus', 'coin', 'gem', 'anchor'],
    ['Polar Song', 'เพลงวาฬขั้วโลก', 'reels', 'plum', 'reef', 'royal', 'ice-whale', 'snowflake', 'gem', 'fish'],
    ['Sunken Anchor', 'สมอเรือใต้ทะเล', 'reels', 'amber', 'reef', 'royal', 'anchor', 'fish', 'coral', 'coin'],
  ]),
  ...games('JL', 'FISH', 2101, [
    ['Mekong Gold', 'ปลาทองแม่โขง', 'reels', 'ruby', 'reef', 'royal', 'gold-fish', 'fish', 'lotus', 'coin'],
    ['Otter Creek', 'นากน้อยริมธาร', 'reels', 'jade', 'moonrise', 'pop', 'otter', 'fish', 'shell', 'fish'],
    ['Andaman Pearl', 'ไข่มุกอันดามัน', 'reels', 'plum', 'reef', 'royal', 'oyster', 'reef-fish', 'coral', 'gem'],
    ['River Prawn', 'กุ้งแม่น้ำตัวโต', 'reels', 'ocean', 'reef', 'pop', 'shrimp', 'fish', 'lime', 'coin'],
  ]),
  ...games('JDB', 'FISH', 2201, [
    ['Coral Confetti', 'ปะการังหลากสี', 'reels', 'amber', 'reef', 'pop', 'reef-fish', 'fish', 'coral', 'shell'],
    ['Lobster Luau', 'กุ้งมังกรปาร์ตี้', 'reels', 'ocean', 'moonrise', 'pop', 'lobster', 'star', 'pineapple', 'coconut'],
    ['Spout Splash', 'วาฬน้อยพ่นน้ำ', 'reels', 'candy', 'reef', 'pop', 'whale', 'droplet', 'reef-fish', 'coin'],
    ['Snorkel Sunday', 'วันหยุดดำน้ำ', 'reels', 'jade', 'reef', 'pop', 'diving-mask', 'reef-fish', 'coral', 'shell'],
  ]),
];

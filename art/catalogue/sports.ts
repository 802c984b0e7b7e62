import { games } from './game.ts';

// Every match is virtual. The roosters crow, race and parade; they never fight.
// prettier-ignore
export const SPORTS_GAMES = [
  ...games('NINETY_PLUS', 'SPORTS', 5001, [
    ['Matchday Football', 'ฟุตบอลนัดสำคัญ', 'fixtures', 'jade', 'arena', 'speed', 'football', 'star', 'trophy', 'coin'],
    ['Ringside Muay', 'มวยไทยติดขอบเวที', 'fixtures', 'amber', 'arena', 'speed', 'boxing-glove', 'bolt', 'trophy', 'bolt'],
    ['Rooftop Hoops', 'บาสดาดฟ้า', 'fixtures', 'night', 'arena', 'speed', 'basketball', 'star', 'medal', 'coin'],
    ['Beach Volley', 'วอลเลย์บอลชายหาด', 'fixtures', 'ocean', 'moonrise', 'speed', 'volleyball', 'star', 'coconut', 'trophy'],
    ['Shuttle Smash', 'ศึกลูกขนไก่', 'fixtures', 'ruby', 'arena', 'speed', 'badminton', 'star', 'medal', 'bolt'],
    ['Baseline Tennis', 'เทนนิสท้ายคอร์ต', 'fixtures', 'plum', 'arena', 'speed', 'tennis', 'star', 'trophy', 'coin'],
    ['Ping-Pong Rally', 'ปิงปองประลองไว', 'fixtures', 'teal', 'rays', 'speed', 'ping-pong', 'bolt', 'medal', 'star'],
    ['Corner Pocket', 'พูลชิงแชมป์', 'fixtures', 'jade', 'salon', 'speed', 'pool-ball', 'star', 'trophy', 'coin'],
    ['Strike Night', 'โบว์ลิ่งยามค่ำ', 'fixtures', 'candy', 'arena', 'speed', 'bowling', 'star', 'medal', 'bolt'],
    ['Bullseye Cup', 'ศึกปาเป้าชิงถ้วย', 'fixtures', 'night', 'rays', 'speed', 'dartboard', 'star', 'trophy', 'medal'],
  ]),
  ...games('NEON_LADDER', 'SPORTS', 5101, [
    ['Gamepad Masters', 'ศึกเซียนจอย', 'fixtures', 'teal', 'arena', 'speed', 'gamepad', 'bolt', 'headset', 'trophy'],
    ['Pixel Showdown', 'ดวลเดือดพิกเซล', 'fixtures', 'amber', 'orbit', 'speed', 'invader', 'star', 'joystick', 'bolt'],
    ['Midlane Clash', 'ศึกชิงเลนกลาง', 'fixtures', 'plum', 'peaks', 'speed', 'swords', 'gem', 'shield', 'potion'],
    ['Sim Racing League', 'ลีกรถแข่งจำลอง', 'fixtures', 'ocean', 'arena', 'speed', 'racing-car', 'bolt', 'flag', 'trophy'],
    ['Arcade Finals', 'อาร์เคดนัดชิง', 'fixtures', 'ruby', 'rays', 'speed', 'joystick', 'invader', 'medal', 'coin'],
  ]),
  ...games('DAWN_CALL', 'SPORTS', 5201, [
    ['Sunrise Crow-Off', 'ประชันเสียงไก่ขัน', 'match', 'ocean', 'peaks', 'pop', 'rooster', 'note', 'alarm-clock', 'trophy'],
    ['Plumage Pageant', 'ประกวดไก่งาม', 'match', 'wine', 'medal', 'royal', 'gold-rooster', 'feather', 'medal', 'rose'],
    ['Barnyard Sprint', 'ไก่วิ่งเร็วลานบ้าน', 'match', 'jade', 'arena', 'speed', 'hen', 'feather', 'flag', 'corn'],
    ['Little Chick Derby', 'ลูกเจี๊ยบวิ่งแข่ง', 'match', 'candy', 'rays', 'pop', 'chick', 'star', 'egg', 'flag'],
  ]),
];

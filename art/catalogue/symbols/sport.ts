import { illustration } from './define.ts';

export const SPORT = {
  football: illustration('Football', 'ลูกฟุตบอล', 'soccer-ball'),
  'boxing-glove': illustration('Boxing glove', 'นวม', 'boxing-glove'),
  basketball: illustration('Basketball', 'ลูกบาสเกตบอล', 'basketball'),
  volleyball: illustration('Volleyball', 'ลูกวอลเลย์บอล', 'volleyball'),
  badminton: illustration('Badminton', 'แบดมินตัน', 'badminton'),
  tennis: illustration('Tennis', 'เทนนิส', 'tennis'),
  'ping-pong': illustration('Ping-pong', 'ปิงปอง', 'ping-pong'),
  'pool-ball': illustration('Pool ball', 'ลูกพูล', 'pool-8-ball'),
  bowling: illustration('Bowling', 'โบว์ลิ่ง', 'bowling'),
  dartboard: illustration('Dartboard', 'เป้าปาลูกดอก', 'bullseye'),
  trophy: illustration('Trophy', 'ถ้วยรางวัล', 'trophy'),
  medal: illustration('Medal', 'เหรียญรางวัล', 'sports-medal'),
  flag: illustration('Flag', 'ธงตาหมากรุก', 'chequered-flag'),
  gamepad: illustration('Gamepad', 'จอยเกม', 'video-game'),
  joystick: illustration('Joystick', 'จอยสติ๊ก', 'joystick'),
  invader: illustration('Invader', 'เอเลียน', 'alien-monster'),
  swords: illustration('Swords', 'ดาบคู่', 'crossed-swords'),
  'racing-car': illustration('Racing car', 'รถแข่ง', 'racing-car'),
  headset: illustration('Headset', 'หูฟัง', 'headphone'),
};

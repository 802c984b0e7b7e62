import { itemAt, sum, times } from '../picks.ts';
import type { Title, Translated } from '../titles.ts';

const TEAMS: Translated[] = [
  { en: 'Mango Bay', th: 'อ่าวมะม่วง' },
  { en: 'Teak Town', th: 'เมืองไม้สัก' },
  { en: 'Kite Hill', th: 'เนินว่าว' },
  { en: 'Otter Creek', th: 'ห้วยนาก' },
  { en: 'Firefly Pier', th: 'ท่าหิ่งห้อย' },
  { en: 'Misty Peak', th: 'ดอยหมอก' },
  { en: 'Lime Grove', th: 'สวนมะนาว' },
];

const BIRDS: Translated[] = [
  { en: 'Gold Comb', th: 'หงอนทอง' },
  { en: 'Early Riser', th: 'ตื่นเช้า' },
  { en: 'Sticky Rice', th: 'ข้าวเหนียว' },
  { en: 'Silk Tail', th: 'หางไหม' },
  { en: 'Little Chilli', th: 'พริกขี้หนู' },
];

/** An invented name. A title always has the same ones. */
export function contenderName({ gameId, cast }: Title, contender: number): Translated {
  const names = cast === 'birds' ? BIRDS : TEAMS;
  const first = sum(times(gameId.length, (index) => gameId.charCodeAt(index)));
  return itemAt(names, (first + contender) % names.length);
}

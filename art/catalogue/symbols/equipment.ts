import { ball, BALL_DRUM, ballStack, bingoCard, ticket } from '../../paint/draw-props.ts';
import { COIN, LANTERN } from '../../paint/festival-props.ts';
import { INK } from '../../paint/palettes.ts';
import { cards, chip, dice, wheel } from '../../paint/table-props.ts';
import { drawing, illustration } from './define.ts';

const numberBall = (colour: string, digit: number) =>
  drawing(`Ball ${digit}`, `ลูกบอลเลข ${digit}`, ball(colour, digit));

export const EQUIPMENT = {
  lantern: drawing('Lantern', 'โคมลอย', LANTERN),
  coin: drawing('Coin', 'เหรียญ', COIN),
  'king-nine': drawing('King and nine', 'ไพ่คิงกับเก้า', cards(['K', 'diamond'], ['9', 'spade'])),
  'queen-eight': drawing('Queen and eight', 'ไพ่ควีนกับแปด', cards(['Q', 'spade'], ['8', 'heart'])),
  'three-card-nine': drawing('Three-card nine', 'ไพ่เก้าแต้ม', cards(['2', 'heart'], ['3', 'spade'], ['4', 'diamond'])),
  'two-aces': drawing('Pair of aces', 'ไพ่เอซคู่', cards(['A', 'spade'], ['A', 'heart'])),
  'red-ace': drawing('Ace of hearts', 'เอซโพแดง', cards(['A', 'heart'])),
  'black-ace': drawing('Ace of spades', 'เอซโพดำ', cards(['A', 'spade'])),
  'two-jacks': drawing('Pair of jacks', 'ไพ่แจ็คคู่', cards(['J', 'spade'], ['J', 'heart'])),
  'royal-flush': drawing(
    'Royal flush',
    'รอยัลฟลัช',
    cards(['10', 'heart'], ['J', 'heart'], ['Q', 'heart'], ['K', 'heart'], ['A', 'heart']),
  ),
  'pok-eight': drawing('Pok eight', 'ป๊อกแปด', cards(['3', 'spade'], ['5', 'spade'])),
  'pok-nine': drawing('Pok nine', 'ป๊อกเก้า', cards(['4', 'diamond'], ['5', 'diamond'])),
  'red-chip': drawing('Red chip', 'ชิปแดง', chip(INK.red)),
  'blue-chip': drawing('Blue chip', 'ชิปน้ำเงิน', chip(INK.blue)),
  'gold-chip': drawing('Gold chip', 'ชิปทอง', chip('#e0a01f')),
  'black-chip': drawing('Black chip', 'ชิปดำ', chip('#352d55')),
  wheel: drawing('Wheel', 'วงล้อ', wheel('#6b2b0e')),
  'blue-wheel': drawing('Blue wheel', 'วงล้อน้ำเงิน', wheel('#1b3b9c')),
  'upright-wheel': drawing('Fairground wheel', 'วงล้อเสี่ยงทาย', wheel('#fff3d6', 1)),
  die: illustration('Die', 'ลูกเต๋า', 'game-die'),
  'white-dice': drawing('White dice', 'ลูกเต๋าขาว', dice('#fff', INK.red)),
  'red-dice': drawing('Red dice', 'ลูกเต๋าแดง', dice(INK.red, '#fff')),
  'green-dice': drawing('Jade dice', 'ลูกเต๋าหยก', dice(INK.green, '#fff')),
  'blue-dice': drawing('Blue dice', 'ลูกเต๋าน้ำเงิน', dice(INK.blue, '#fff')),
  'gold-dice': drawing('Gold dice', 'ลูกเต๋าทอง', dice('#ffcb45', '#6b2a04')),
  'ball-2': numberBall(INK.green, 2),
  'ball-3': numberBall(INK.purple, 3),
  'ball-4': numberBall(INK.blue, 4),
  'ball-5': numberBall(INK.pink, 5),
  'ball-7': numberBall(INK.red, 7),
  'ball-9': numberBall(INK.yellow, 9),
  'ball-stack': drawing(
    'Three balls',
    'ลูกบอลสามลูก',
    ballStack(ball(INK.red, 7), ball(INK.green, 2), ball(INK.blue, 4)),
  ),
  'ball-drum': drawing('Ball drum', 'โถหมุนลูกบอล', BALL_DRUM),
  'red-bingo-card': drawing('Red bingo card', 'บัตรบิงโกแดง', bingoCard(INK.red)),
  'green-bingo-card': drawing('Green bingo card', 'บัตรบิงโกเขียว', bingoCard(INK.green)),
  'red-ticket': drawing('Red ticket', 'สลากแดง', ticket(INK.red, '279')),
  'green-ticket': drawing('Green ticket', 'สลากเขียว', ticket(INK.green, '583')),
  'blue-ticket': drawing('Blue ticket', 'สลากน้ำเงิน', ticket(INK.blue, '946')),
};

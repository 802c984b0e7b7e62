import { CREATURES } from './symbols/creatures.ts';
import { EQUIPMENT } from './symbols/equipment.ts';
import { FOOD_AND_FLOWERS } from './symbols/food-and-flowers.ts';
import { SEA } from './symbols/sea.ts';
import { SPORT } from './symbols/sport.ts';
import { THINGS } from './symbols/things.ts';

export const SYMBOLS = { ...CREATURES, ...EQUIPMENT, ...FOOD_AND_FLOWERS, ...SEA, ...SPORT, ...THINGS };

export type SymbolId = keyof typeof SYMBOLS;

// Written by `npm run contract` from the calls in contract/. Do not edit.
import { saferPlay } from '../cashier/safer-play.ts';
import { favouriteList, recentList } from '../catalogue/favourites.ts';
import { promotionStates } from '../rewards/promotion-states.ts';
import { raffleEntries } from '../rewards/raffles.ts';

export const memberSavedAhead = [
  saferPlay,
  favouriteList,
  recentList,
  promotionStates,
  raffleEntries,
];

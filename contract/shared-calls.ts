import { bannerList } from './banners.ts';
import { gameCatalogue } from './catalogue.ts';
import { gameList, gameVendors, hotGames } from './games.ts';
import { jackpotPool, winnerBoard } from './jackpot.ts';
import { countryList, domainRoute, registerRules, registerSettings } from './site-lists.ts';
import { systemStatus } from './system.ts';

/** The calls whose answers are the same for everyone: the worker's allow-list. */
export const sharedCalls = {
  systemStatus,
  gameVendors,
  gameList,
  hotGames,
  gameCatalogue,
  jackpotPool,
  winnerBoard,
  bannerList,
  registerRules,
  registerSettings,
  countryList,
  domainRoute,
};

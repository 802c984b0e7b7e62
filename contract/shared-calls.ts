import { announcementList } from './announcements.ts';
import { bannerList } from './banners.ts';
import { gameCatalogue } from './catalogue.ts';
import { chatHosts } from './chat.ts';
import { gameList, gameVendors, hotGames } from './games.ts';
import { helpLinks } from './help-links.ts';
import { helpList } from './help.ts';
import { jackpotPool, winnerBoard } from './jackpot.ts';
import { promoCategories } from './promo-categories.ts';
import { promotionList } from './promotions.ts';
import { serviceLinks } from './service-links.ts';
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
  promotionList,
  promoCategories,
  announcementList,
  helpList,
  helpLinks,
  serviceLinks,
  chatHosts,
  registerRules,
  registerSettings,
  countryList,
  domainRoute,
};

import { LIST_PAGE_SIZE } from '#contract/catalogue/games.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { bundledVendors, gameRow } from '#server/bundled/games.ts';
import type { games } from '#server/catalogue/tables.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { demoAnnouncements } from './announcements.ts';
import { demoBanners } from './banners.ts';
import { demoHelp } from './help/rows.ts';
import { DEMO_MISSIONS } from './missions.ts';
import { DEMO_TABS, demoPromotions } from './promotions/rows.ts';
import { DEMO_TICKET_TYPES, demoTicketCodes } from './tickets.ts';
import { demoCalendar } from './writing.ts';

const media = (path: string) => `/media/demo/${path}?v=${catalogue.version}`;

const inOrder = <Row extends object>(rows: Row[]) => rows.map((row, position) => ({ ...row, position, isDemo: true }));

/** The tiles that open no game end the first page of the slots. A closed table comes last among its kind. */
function gamesAndTiles() {
  const tiles = catalogue.tiles.map((tile) => ({
    ...tile,
    leadsTo: tile.leadsTo as typeof games.$inferInsert.leadsTo,
  }));
  const links = tiles.filter(({ leadsTo }) => leadsTo);
  const slots = catalogue.games.filter(({ gameType }) => gameType === 'RNG');
  const displaced = slots[LIST_PAGE_SIZE - links.length];
  return [
    ...catalogue.games.flatMap((game) => (game === displaced ? [...links, game] : game)),
    ...tiles.filter(({ disabled }) => disabled),
  ];
}

/** The demo content as table rows, and a version that changes with any of them. */
export function demoRows(now: Date) {
  const calendar = demoCalendar(now);
  const rows = {
    classifications: inOrder(catalogue.classifications),
    vendors: inOrder(bundledVendors(media)),
    games: inOrder(gamesAndTiles().map((game) => gameRow(game, media))),
    banners: inOrder(demoBanners(media)),
    ticketTypes: DEMO_TICKET_TYPES,
    ticketCodes: demoTicketCodes(calendar),
    promotionTabs: inOrder(DEMO_TABS),
    promotions: inOrder(demoPromotions(media, calendar)),
    missions: inOrder(DEMO_MISSIONS),
    announcements: demoAnnouncements(media, calendar).map((row) => ({ ...row, isDemo: true })),
    helpEntries: inOrder(demoHelp()),
  };
  return { ...rows, version: sha256(JSON.stringify(rows)) };
}

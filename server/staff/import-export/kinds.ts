import { and, eq, isNull } from 'drizzle-orm';
import { GAME_CATEGORIES, gameTypeOf } from '#contract/catalogue/games.ts';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { STUDIO_GAMES, STUDIO_THEMES } from '#contract/play/studio-titles.ts';
import { MISSION_GOALS, MISSION_SCHEDULES } from '#contract/rewards/mission-terms.ts';
import { TICKET_KINDS } from '#contract/rewards/ticket-terms.ts';
import { BANNER_GROUPS, BANNER_TYPES, PROMO_KEYS } from '#contract/staff/content-choices.ts';
import { PICTURE_SIZES, type PictureUse } from '#contract/staff/pictures.ts';
import { searchTextOf } from '#server/catalogue/list-games.ts';
import { classifications, games, vendors } from '#server/catalogue/tables.ts';
import { announcements, banners, helpEntries } from '#server/content/tables.ts';
import type { Localized } from '#server/platform/localized.ts';
import type { Wording } from '#server/platform/wording.ts';
import { checkMission } from '#server/rewards/missions/check-mission.ts';
import { missions, type MissionRow } from '#server/rewards/missions/tables.ts';
import { raffleChecker } from '#server/rewards/raffles/check-raffles.ts';
import { syncRaffles } from '#server/rewards/raffles/sync-raffles.ts';
import type { PromotionRow } from '#server/rewards/running-promotions.ts';
import { promotions, promotionTabs } from '#server/rewards/tables.ts';
import { ticketCodes, ticketTypes } from '#server/rewards/tickets/tables.ts';
import { code, codes, html, link, oneOf, pictures, providerId, text, yesNo } from './cells.ts';
import { moment } from './date-cells.ts';
import type { Field, Kind, Row } from './kind.ts';
import { coins, whole } from './number-cells.ts';
import { prizes } from './prize-cells.ts';
import { ticketChecker, ticketCode, ticketTypeProblem, weightedPrizes } from './ticket-fields.ts';

const id = { type: code(64) };
const flag = { type: yesNo, empty: false };
/** A new row without a position goes after the others. */
const position = { type: whole, empty: null };
const linkage = { type: link, empty: '' };
const ticket = { ...id, column: 'ticketType' };
const optionalTicket = { ...ticket, empty: null };
const localizedText = (maxLength: number): Field => ({ type: text(maxLength), localized: true });
const optionalText = (maxLength: number): Field => ({ ...localizedText(maxLength), empty: {} });
const picture = (column: string, use: PictureUse): Field => ({
  type: text(1024),
  column,
  empty: '',
  picture: PICTURE_SIZES[use],
});

const article = { id, title: localizedText(200), content: { type: html(50_000), localized: true } };
const period = { startsAt: { type: moment() }, endsAt: { type: moment({ atEnd: true }), empty: null } };
const optionalPeriod = { ...period, startsAt: { ...period.startsAt, empty: null } };
const draft = { ...flag, column: 'isDraft' };
const endsTooSoon = ({ startsAt, endsAt }: Row): Wording | undefined =>
  endsAt && Number(endsAt) < Number(startsAt) ? (i18n) => i18n._('endsAt is before startsAt') : undefined;

const ticketOutOfReach = ({ ticketType, participation }: Row): Wording | undefined =>
  ticketType && participation === 'automatic'
    ? (i18n) => i18n._('a ticket needs the participation join or apply')
    : undefined;

const gameKind: Kind = {
  table: games,
  fields: {
    nodeId: id,
    gameId: { type: providerId },
    vendor: { type: text(64), column: 'vassalage' },
    gameType: { type: oneOf(...new Set(GAME_CATEGORIES.map(gameTypeOf))) },
    name: localizedText(100),
    cover: picture('iconUrl', 'cover'),
    largeCover: { ...picture('largeIconUrl', 'largeCover'), madeFrom: 'cover' },
    classifications: { type: codes, empty: [] },
    isNew: flag,
    hotRank: { type: whole, empty: null },
    freePlay: flag,
    minBet: { type: coins, empty: 100 },
    minLine: { type: whole, empty: 1 },
    lottoMode: { type: oneOf('Tradition', 'Entertainment', 'Tradition,Entertainment'), empty: '' },
    leadsTo: { type: oneOf('VASSALAGE', 'WINNERS'), empty: null },
    disabled: flag,
    position,
    showIcon: picture('showIconUrl', 'cover'),
    roomId: { type: providerId, empty: '' },
    studioGame: { type: oneOf(...STUDIO_GAMES), empty: null },
    studioTheme: { type: oneOf(...STUDIO_THEMES), empty: null },
  },
  otherKey: 'gameId',
  derive: ({ name }) => ({ searchText: searchTextOf(name as Localized) }),
  related: ({ vassalage, gameId }) => and(eq(games.vassalage, String(vassalage)), eq(games.gameId, String(gameId))),
  async checker(all, db, newVendors) {
    const known = new Set<unknown>(
      [...(await db.select().from(vendors)), ...newVendors].map(({ vassalage }) => vassalage),
    );
    const vendorsId = (row: Row) => JSON.stringify([row.vassalage, row.gameId]);
    const firstWith = new Map(all.toReversed().map((row) => [vendorsId(row), row.nodeId]));
    return (row) => {
      if (!known.has(row.vassalage))
        return (i18n) => i18n._('there is no vendor "{name}"', { name: String(row.vassalage) });
      const first = firstWith.get(vendorsId(row));
      return first === row.nodeId
        ? undefined
        : (i18n) => i18n._('game {nodeId} has the same vendor and gameId', { nodeId: String(first) });
    };
  },
};

const missionKind: Kind = {
  table: missions,
  fields: {
    id: { type: code(32) },
    goal: { type: oneOf(...MISSION_GOALS) },
    target: { type: whole, empty: 1 },
    schedule: { type: oneOf(...MISSION_SCHEDULES), empty: 'once' },
    title: optionalText(100),
    description: optionalText(200),
    amount: { type: coins, empty: null },
    ticket: optionalTicket,
    linkage,
    startsAt: { ...period.startsAt, empty: null },
    endsAt: period.endsAt,
    position,
  },
  async checker(_, db) {
    const ticketProblem = await ticketChecker(db);
    return (row) => ticketProblem(row) ?? endsTooSoon(row) ?? checkMission(row as MissionRow);
  },
};

export const KINDS = {
  vendors: {
    table: vendors,
    fields: {
      vendor: { ...id, column: 'vassalage' },
      name: { type: text(60), column: 'displayName' },
      provider: { type: code(32), empty: SANDBOX_PROVIDER },
      icon: picture('iconUrl', 'vendorIcon'),
      category: { type: oneOf('ESPORTS', 'COCKFIGHT'), empty: null },
      inHouse: flag,
      isHot: flag,
      freePlay: flag,
      position,
      disabled: flag,
    },
  },
  classifications: { table: classifications, fields: { key: { type: code(32) }, name: localizedText(60), position } },
  games: gameKind,
  'ticket-types': {
    table: ticketTypes,
    fields: {
      id,
      title: localizedText(100),
      kind: { type: oneOf(...TICKET_KINDS) },
      prizes: { type: weightedPrizes },
      validDays: { type: whole, empty: null },
    },
    checker: () => ticketTypeProblem,
  },
  'ticket-codes': {
    table: ticketCodes,
    fields: { code: { type: ticketCode }, ticket, ...period, maxUses: { type: whole, empty: null } },
    async checker(_, db) {
      const ticketProblem = await ticketChecker(db);
      return (row) => ticketProblem(row) ?? endsTooSoon(row);
    },
  },
  'promotion-tabs': { table: promotionTabs, fields: { id, name: localizedText(60), position } },
  promotions: {
    table: promotions,
    fields: {
      ...article,
      ...period,
      kicker: optionalText(60),
      headline: optionalText(100),
      images: { ...picture('imageUrls', 'promotion'), type: pictures, empty: [] },
      tabs: { type: codes, column: 'tabIds', empty: [] },
      promoKey: {
        type: oneOf(...PROMO_KEYS),
        empty: null,
      },
      participation: { type: oneOf('automatic', 'join', 'apply'), empty: 'automatic' },
      amount: { type: coins, empty: 0 },
      ticket: optionalTicket,
      remarkRequired: flag,
      imageRequired: flag,
      linkage,
      action: optionalText(60),
      drawAt: { type: moment({ atEnd: true }), empty: null },
      prizes: { type: prizes, empty: [] },
      joinEntries: { type: whole, empty: null },
      signInEntries: { type: whole, empty: null },
      missionEntries: { type: whole, empty: null },
      position,
      draft,
    },
    async checker(all, db) {
      const raffleProblem = await raffleChecker(db, all as PromotionRow[]);
      const ticketProblem = await ticketChecker(db);
      return (row) =>
        endsTooSoon(row) ?? ticketProblem(row) ?? ticketOutOfReach(row) ?? raffleProblem(row as PromotionRow);
    },
    afterImport: syncRaffles,
  },
  missions: missionKind,
  announcements: {
    table: announcements,
    fields: {
      ...article,
      ...period,
      type: { type: oneOf('PL', 'PU', 'A'), empty: 'PL' },
      popular: flag,
      execution: { type: oneOf('A', 'B'), empty: 'A' },
      image: picture('imageUrl', 'announcement'),
      linkage,
      action: optionalText(60),
      rank: { type: whole, empty: null },
      draft,
    },
    checker: () => endsTooSoon,
  },
  banners: {
    table: banners,
    fields: {
      id,
      groupName: {
        type: oneOf(...BANNER_GROUPS, 'm_promtion'),
        empty: 'm_home',
      },
      bannerType: {
        type: oneOf(...BANNER_TYPES),
        empty: null,
      },
      image: picture('imageUrl', 'banner'),
      title: localizedText(100),
      kicker: optionalText(60),
      action: optionalText(60),
      linkage,
      audience: { type: oneOf('all', 'visitors', 'members'), empty: 'all' },
      position,
      ...optionalPeriod,
      draft,
    },
    checker: () => endsTooSoon,
  },
  help: {
    table: helpEntries,
    fields: {
      ...article,
      parentId: { ...id, empty: null },
      tag: { ...id, empty: '' },
      inFooter: flag,
      position,
      ...optionalPeriod,
      draft,
    },
    related: () => isNull(helpEntries.parentId),
    checker(all) {
      const topLevel = new Set(all.filter(({ parentId }) => !parentId).map((entry) => entry.id));
      return (row) =>
        !row.parentId || topLevel.has(row.parentId)
          ? endsTooSoon(row)
          : (i18n) => i18n._('parentId names no top-level entry');
    },
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { GameType } from '#contract/catalogue/games.ts';
import type { StudioGame, StudioTheme } from '#contract/play/studio-titles.ts';
import { memberReference } from '#server/identity/members/tables.ts';
import { instant, isDemo } from '#server/platform/db/columns.ts';
import type { Localized } from '#server/platform/localized.ts';

/** The game is not a foreign key, so that a favourite survives when its game is deleted and imported again. */
export const favouritesAndRecents = pgTable(
  'kept_games',
  {
    memberId: memberReference(),
    list: text('list').$type<'favourite' | 'recent'>().notNull(),
    nodeId: text('node_id').notNull(),
    keptAt: instant('kept_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.list, table.nodeId] })],
);

export const vendors = pgTable('vendors', {
  vassalage: text('vassalage').primaryKey(),
  displayName: text('display_name').notNull(),
  /** The game provider that hosts this vendor's games. */
  provider: text('provider').notNull(),
  /** Moves the vendor's SPORTS games to a category of their own. */
  category: text('category').$type<'ESPORTS' | 'COCKFIGHT'>(),
  inHouse: boolean('in_house').notNull().default(false),
  isHot: boolean('is_hot').notNull().default(false),
  freePlay: boolean('free_play').notNull().default(false),
  /** Closes all of the vendor's games, and leaves each game's own switch as it is. */
  disabled: boolean('disabled').notNull().default(false),
  iconUrl: text('icon_url').notNull().default(''),
  position: integer('position').notNull(),
  isDemo: isDemo(),
});

export const classifications = pgTable('classifications', {
  key: text('key').primaryKey(),
  name: jsonb('name').$type<Localized>().notNull(),
  position: integer('position').notNull(),
  isDemo: isDemo(),
});

export const games = pgTable(
  'games',
  {
    nodeId: text('node_id').primaryKey(),
    /** The vendor's own id for the game. */
    gameId: text('game_id').notNull(),
    /** The vendor's id for the game's table or room, if it has one. */
    roomId: text('room_id').notNull().default(''),
    vassalage: text('vassalage')
      .notNull()
      .references(() => vendors.vassalage),
    gameType: text('game_type').$type<GameType>().notNull(),
    name: jsonb('name').$type<Localized>().notNull(),
    /** Every name, folded for search, one to a line. */
    searchText: text('search_text').notNull(),
    classifications: text('classifications').array().notNull(),
    isNew: boolean('is_new').notNull().default(false),
    freePlay: boolean('free_play').notNull().default(false),
    lottoMode: text('lotto_mode').notNull().default(''),
    /** Set on a tile that leads to its vendor's list, or to the winner board, and is no game itself. */
    leadsTo: text('leads_to').$type<'VASSALAGE' | 'WINNERS'>(),
    disabled: boolean('disabled').notNull().default(false),
    /** The operator's choices for a title of the bundled studio. Where one is null, the studio chooses. */
    studioGame: text('studio_game').$type<StudioGame>(),
    studioTheme: text('studio_theme').$type<StudioTheme>(),
    hotRank: integer('hot_rank'),
    minBet: integer('min_bet').notNull(),
    minLine: integer('min_line').notNull(),
    iconUrl: text('icon_url').notNull(),
    largeIconUrl: text('large_icon_url').notNull(),
    /** A picture that lists show in place of the cover. */
    showIconUrl: text('show_icon_url').notNull().default(''),
    position: integer('position').notNull(),
    isDemo: isDemo(),
  },
  (table) => [
    unique('games_vendor_game').on(table.vassalage, table.gameId),
    index('games_type_order').on(table.gameType, table.position),
    index('games_hot_order').on(table.hotRank),
    index('games_order').on(table.position, table.nodeId),
    index('games_vendor_order').on(table.vassalage, table.position),
    index('games_closed_order')
      .on(table.position)
      .where(sql`${table.disabled}`),
    index('games_new_order')
      .on(table.position)
      .where(sql`${table.isNew}`),
    index('games_classifications').using('gin', table.classifications),
  ],
);

/** One row, which triggers renew whenever a game, a vendor or a classification changes. */
export const catalogueRevision = pgTable('catalogue_revision', { revision: uuid('revision').notNull() });

import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

/** A member's favourites and recents. The game is no foreign key, so that one which is taken out and put back is kept. */
export const keptGames = pgTable(
  'kept_games',
  {
    memberId: memberReference(),
    list: text('list').$type<'favourite' | 'recent'>().notNull(),
    nodeId: text('node_id').notNull(),
    keptAt: instant('kept_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.list, table.nodeId] })],
);

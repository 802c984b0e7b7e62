import { boolean, date, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Measure, Platform } from '#contract/monitoring/measures.ts';
import { instant } from '#server/platform/db/columns.ts';

/** The last check of the ledger that ran to its end. It has one row at most. */
export const ledgerChecks = pgTable('ledger_checks', {
  isLast: boolean('is_last').primaryKey().default(true),
  checkedAt: instant('checked_at').notNull(),
  brokenRules: integer('broken_rules').notNull(),
});

/** The releases of the app that this site has served, and has had a report from. */
export const appReleases = pgTable('app_releases', {
  name: text('name').primaryKey(),
  firstSeenAt: instant('first_seen_at').notNull(),
});

const release = () =>
  text('release')
    .notNull()
    .references(() => appReleases.name, { onDelete: 'cascade' });

/** A histogram of each measure. No report is kept by itself. */
export const appMeasures = pgTable(
  'app_measures',
  {
    release: release(),
    day: date('day').notNull(),
    platform: text('platform').$type<Platform>().notNull(),
    measure: text('measure').$type<Measure>().notNull(),
    /** The upper end of the bucket. */
    bucket: integer('bucket').notNull(),
    count: integer('count').notNull(),
  },
  (table) => [primaryKey({ columns: [table.release, table.day, table.platform, table.measure, table.bucket] })],
);

export const appErrors = pgTable(
  'app_errors',
  {
    release: release(),
    platform: text('platform').$type<Platform>().notNull(),
    /** A hash of the four columns that follow. */
    fingerprint: text('fingerprint').notNull(),
    name: text('name').notNull(),
    phrase: text('phrase').notNull(),
    screen: text('screen').notNull(),
    frames: text('frames').array().notNull(),
    count: integer('count').notNull(),
    lastDay: date('last_day').notNull(),
  },
  (table) => [primaryKey({ columns: [table.release, table.platform, table.fingerprint] })],
);

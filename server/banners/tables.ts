import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Banner } from '#contract/banners.ts';
import { isDemo } from '../db/columns.ts';
import type { Localized } from '../localized.ts';

export const banners = pgTable('banners', {
  id: text('id').primaryKey(),
  groupName: text('group_name').notNull(),
  /** A `BannerType`, for a banner that belongs to one screen. */
  bannerType: text('banner_type'),
  imageUrl: text('image_url').notNull(),
  linkage: text('linkage').notNull(),
  kicker: jsonb('kicker').$type<Localized>().notNull(),
  title: jsonb('title').$type<Localized>().notNull(),
  action: jsonb('action').$type<Localized>().notNull(),
  audience: text('audience').$type<Banner['audience']>().notNull(),
  position: integer('position').notNull(),
  isDemo: isDemo(),
});

import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { RegisterMethod } from '#contract/member.ts';
import { instant, isDemo } from '../db/columns.ts';

export const members = pgTable('members', {
  id: uuid('id').primaryKey().defaultRandom(),
  /** Lower case. */
  username: text('username').notNull().unique(),
  passwordHash: text('password_hash').notNull(),
  nickname: text('nickname').notNull().default(''),
  type: integer('type').notNull(),
  registerMethod: text('register_method').$type<RegisterMethod>().notNull(),
  affiliateCode: text('affiliate_code').notNull().default(''),
  isDemo: isDemo(),
  disabledAt: instant('disabled_at'),
  createdAt: instant('created_at').notNull(),
});

export type Member = typeof members.$inferSelect;

export const memberReference = () =>
  uuid('member_id')
    .notNull()
    .references(() => members.id);

import { bigint, boolean, timestamp } from 'drizzle-orm/pg-core';

export const instant = (name: string) => timestamp(name, { withTimezone: true });

/** Minor units. */
export const money = (name: string) => bigint(name, { mode: 'number' });

export const serialId = () => bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();

/** Marks the rows that `LANTERN_DEMO` adds and takes away. */
export const isDemo = () => boolean('is_demo').notNull().default(false);

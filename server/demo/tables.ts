import { pgTable, text } from 'drizzle-orm/pg-core';

/** One row while the demo content is installed. */
export const demoContent = pgTable('demo_content', { version: text('version').primaryKey() });

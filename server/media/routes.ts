import { eq } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Db } from '../db/database.ts';
import { FOR_EVER } from '../http/static-files.ts';
import { media, MEDIA_PATH } from './tables.ts';

export const createMediaFiles = (db: Db) =>
  new Hono().get(`${MEDIA_PATH}:name{[\\da-f]+\\.webp}`, async (c) => {
    const [found] = await db
      .select()
      .from(media)
      .where(eq(media.name, c.req.param('name')));
    if (!found) return c.text('There is no such picture.', 404, { 'Cache-Control': 'no-store' });
    return c.body(new Uint8Array(found.webp), 200, { 'Content-Type': 'image/webp', 'Cache-Control': FOR_EVER });
  });

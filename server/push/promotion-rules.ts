import { TZDate } from '@date-fns/tz';
import { sql } from 'drizzle-orm';
import type { Config } from '#server/platform/config/schema.ts';
import type { EventContext } from '#server/platform/events.ts';
import { dayIn } from '#server/platform/time.ts';
import type { DueNotice } from './due-notices.ts';
import { pushPreferences } from './tables.ts';

export function isQuietTime({ push, brand }: Config, now: Date) {
  const { from, until } = push.quietHours;
  const hour = new TZDate(now, brand.timeZone).getHours();
  return from <= until ? hour >= from && hour < until : hour >= from || hour < until;
}

/** When the next quiet hours begin, in milliseconds. It is never, on a site that has none. */
export function nextQuietTime({ push, brand }: Config, now: Date) {
  const { from, until } = push.quietHours;
  if (from === until) return Infinity;
  const start = new TZDate(now, brand.timeZone);
  if (start.getHours() >= from) start.setDate(start.getDate() + 1);
  return start.setHours(from, 0, 0, 0);
}

/**
 * Counts promotions against their members' daily cap, and returns the notices that may go. A promotion counts once,
 * however many devices and tries it takes. Only one run of the job is active, so nothing else writes these columns.
 */
export async function withinDailyCap({ db, config, now }: EventContext, notices: DueNotice[]) {
  const today = dayIn(config.brand.timeZone, now());
  const counted = new Map<string, number[]>();
  const allowed = notices.filter(({ kind, broadcastId, memberId, preferences }) => {
    if (kind !== 'promotion' || broadcastId === null) return true;
    const ids = counted.get(memberId) ?? (preferences.promotionDay === today ? preferences.promotionIds : []);
    if (ids.includes(broadcastId)) return true;
    if (ids.length >= config.push.promotionsPerDay) return false;
    counted.set(memberId, [...ids, broadcastId]);
    return true;
  });
  if (counted.size > 0) {
    const { memberId } = pushPreferences;
    const idsByMember = JSON.stringify(Object.fromEntries([...counted].map(([id, ids]) => [id, `{${ids.join()}}`])));
    await db
      .update(pushPreferences)
      .set({ promotionDay: today, promotionIds: sql`(${idsByMember}::text::jsonb ->> ${memberId}::text)::int[]` })
      .where(sql`${memberId} = any(${sql.param([...counted.keys()])}::uuid[])`);
  }
  return allowed;
}

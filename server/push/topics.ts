import { and, eq, ne } from 'drizzle-orm';
import type { PushTopic } from '#contract/push/topics.ts';
import type { Services } from '#server/platform/services.ts';
import { pushConsents, pushPreferences } from './tables.ts';

const DEFAULT_TOPICS = { replies: true, applications: true, draws: true, promotions: false };

export const siteSettings = ({ config: { push }, vapid }: Services) => ({
  publicKey: push.enabled ? vapid.publicKey : '',
  promotionsPerDay: push.promotionsPerDay,
  quietHours: push.quietHours,
});

export async function memberSettings(services: Services, memberId: string) {
  const { replies, applications, draws, promotions } = pushPreferences;
  const [topics = DEFAULT_TOPICS] = await services.db
    .select({ replies, applications, draws, promotions })
    .from(pushPreferences)
    .where(eq(pushPreferences.memberId, memberId));
  return { ...siteSettings(services), topics };
}

export function chooseTopic(
  { db, config, now }: Services,
  memberId: string,
  { topic, isOn, language }: { topic: PushTopic; isOn: boolean; language: string },
) {
  return db.transaction(async (tx) => {
    await tx.insert(pushPreferences).values({ memberId }).onConflictDoNothing();
    const [changed] = await tx
      .update(pushPreferences)
      .set({ [topic]: isOn })
      .where(and(eq(pushPreferences.memberId, memberId), ne(pushPreferences[topic], isOn)))
      .returning();
    if (!changed || topic !== 'promotions') return;
    const { promotionsPerDay } = config.push;
    await tx.insert(pushConsents).values({ memberId, isGiven: isOn, language, promotionsPerDay, createdAt: now() });
  });
}

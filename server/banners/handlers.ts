import { eq } from 'drizzle-orm';
import { answerLanguage } from '../config/languages.ts';
import type { Handlers } from '../http/handlers.ts';
import { localize } from '../localized.ts';
import { banners } from './tables.ts';

export const bannerHandlers = {
  async bannerList(query, { db, config }) {
    const language = answerLanguage(query, config);
    const rows = await db
      .select()
      .from(banners)
      .where(eq(banners.groupName, query.groupName))
      .orderBy(banners.position, banners.id);
    return {
      banners: rows.map(({ id, groupName, imageUrl, linkage, audience, kicker, title, action }) => ({
        id,
        groupName,
        url: imageUrl,
        linkage,
        audience,
        kicker: localize(kicker, language),
        title: localize(title, language),
        action: localize(action, language),
      })),
    };
  },
} satisfies Partial<Handlers>;

import { and, eq } from 'drizzle-orm';
import { answerLanguage } from '../config/languages.ts';
import type { Handlers } from '../http/handlers.ts';
import { Refusal } from '../http/refusal.ts';
import { localize } from '../localized.ts';
import { issueGameToken } from './game-tokens.ts';
import { listGames } from './list-games.ts';
import { listVendors } from './list-vendors.ts';
import { games, vendors } from './tables.ts';

const fillIn = (template: string, values: Record<string, string>) =>
  template.replace(/\{(\w+)\}/g, (placeholder, name: string) => encodeURIComponent(values[name] ?? placeholder));

export const gameHandlers = {
  gameVendors: (query, { db, config }) => listVendors(db, answerLanguage(query, config)),

  gameList: (query, { db, config }) => listGames(db, query, answerLanguage(query, config)),

  async hotGames(query, { db, config }) {
    const { games: list, ...counts } = await listGames(db, { ...query, isHot: 1 }, answerLanguage(query, config));
    return { list, ...counts };
  },

  async launchGame(query, context) {
    const { nodeId, gameId = '', vassalage } = query;
    const byVendorId = and(eq(games.gameId, gameId), vassalage ? eq(games.vassalage, vassalage) : undefined);
    const [game] = await context.db
      .select({ gameId: games.gameId, name: games.name, provider: vendors.provider })
      .from(games)
      .innerJoin(vendors, eq(vendors.vassalage, games.vassalage))
      .where(nodeId ? eq(games.nodeId, nodeId) : byVendorId)
      .orderBy(games.position)
      .limit(1);
    if (!game) throw new Refusal('game.not_found', 'There is no such game.');
    const provider = context.providers.get(game.provider);
    if (!provider) throw new Refusal('game.unavailable', `The provider "${game.provider}" is not set up.`);

    const language = answerLanguage(query, context.config);
    const token = await issueGameToken(context, context.session.id, provider.id, game.gameId);
    return {
      gameUrl: fillIn(provider.launchUrl, { token, gameId: game.gameId, language }),
      gameName: localize(game.name, language),
      display: provider.display,
    };
  },
} satisfies Partial<Handlers>;

import { and, desc, eq, gt, ne, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { AccountType } from '#contract/session.ts';
import { answerLanguage } from '../config/languages.ts';
import type { Db } from '../db/database.ts';
import { matching } from '../games/list-games.ts';
import { games } from '../games/tables.ts';
import type { Handlers } from '../http/handlers.ts';
import { localize } from '../localized.ts';
import { members } from '../members/tables.ts';
import { sha256 } from '../tokens.ts';
import { providerTransactions as wins } from '../wallet/tables.ts';

const RECENT_WINNERS = 12;

const bets = alias(wins, 'bets');
const mask = (name: string) => `${name.slice(0, 2)}***${name.length > 5 ? name.slice(-2) : ''}`;

async function listWins(db: Db, language: string, order: SQL, limit: number, gameType?: string) {
  const rows = await db
    .select({ win: wins, username: members.username, game: games })
    .from(wins)
    .innerJoin(bets, and(eq(bets.provider, wins.provider), eq(bets.transactionId, wins.betTransactionId)))
    .innerJoin(members, eq(members.id, wins.memberId))
    .innerJoin(games, eq(games.gameId, bets.gameId))
    .where(
      and(
        eq(wins.kind, 'win'),
        gt(wins.amount, bets.amount),
        ne(members.type, AccountType.trial),
        matching({ gameType }),
      ),
    )
    .orderBy(order)
    .limit(limit);
  return rows.map(({ win, username, game }) => ({
    vo: {
      id: sha256(win.transactionId).slice(0, 12),
      userName: mask(username),
      winAmount: win.amount,
      isJackpot: 0,
      nodeId: game.nodeId,
      gameName: localize(game.name, language),
      iconUrl: game.iconUrl,
    },
  }));
}

export const jackpotHandlers = {
  async jackpotPool(query, { db, config, providers }) {
    const pools = await Promise.all(
      [...providers.values()].map(async (provider) => (await provider.jackpotTotal?.()) ?? 0),
    );
    const list = await listWins(db, answerLanguage(query, config), desc(wins.createdAt), RECENT_WINNERS);
    return { total: pools.reduce((sum, pool) => sum + pool, 0), list };
  },

  winnerBoard: async (query, { db, config }) => ({
    list: await listWins(db, answerLanguage(query, config), desc(wins.amount), query.limitNum, query.gameCategory),
  }),
} satisfies Partial<Handlers>;

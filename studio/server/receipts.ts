import * as v from 'valibot';
import type { I18n } from '@lingui/core';
import { and, eq } from 'drizzle-orm';
import type { Receipt } from '#contract/play/receipt.ts';
import { numeroOf } from '../shared/schedule.ts';
import type { StudioContext } from './context.ts';
import { secretDraw } from './draws.ts';
import { sha256 } from './fairness.ts';
import { drawOf, resultOf, revealedSeed, shownPicks } from './played-round.ts';
import { players, rounds, type Round } from './schema.ts';
import { findTitle } from './titles.ts';

const Uuid = v.pipe(v.string(), v.uuid());

const inEveryLanguage = ({ translators }: StudioContext, write: (i18n: I18n) => string) =>
  Object.fromEntries(translators.map((i18n) => [i18n.locale, write(i18n)]));

async function describe(studio: StudioContext, round: Round) {
  const result = resultOf(studio, round);
  const title = await findTitle(studio.host, round.gameId);
  return inEveryLanguage(studio, (i18n) => {
    const outcome = result.describe(i18n, title);
    return round.jackpotWin > 0 ? `${outcome} + ${i18n._('Jackpot')}` : outcome;
  });
}

export async function findReceipt(studio: StudioContext, playerId: string, id: string): Promise<Receipt | undefined> {
  if (!v.is(Uuid, id)) return undefined;
  const [found] = await studio.host.db
    .select({ round: rounds, player: players })
    .from(rounds)
    .innerJoin(players, eq(players.id, rounds.playerId))
    .where(and(eq(rounds.id, id), eq(rounds.playerId, playerId)));
  if (!found?.round.picks) return undefined;

  const { round, player } = found;
  const own = {
    serverSeedHash: sha256(round.serverSeed),
    serverSeed: revealedSeed(round, player),
    clientSeed: round.clientSeed,
    nonce: round.nonce,
    picks: shownPicks(round),
  };
  if (round.status === 'playing')
    return { ...own, outcome: inEveryLanguage(studio, (i18n) => i18n._('Still in play')) };
  const draw = drawOf(round);
  if (!draw) return { ...own, outcome: await describe(studio, round) };

  const { serverSeed, picks } = secretDraw(studio, draw);
  const promised = { serverSeedHash: sha256(serverSeed), clientSeed: draw.gameId, nonce: draw.index, purchase: own };
  if (round.payout !== null) return { ...promised, serverSeed, picks, outcome: await describe(studio, round) };
  const numero = numeroOf(draw.index, draw.rules.everyMs);
  return {
    ...promised,
    serverSeed: null,
    picks: [],
    outcome: inEveryLanguage(studio, (i18n) => i18n._('Waiting for draw {numero}', { numero })),
  };
}

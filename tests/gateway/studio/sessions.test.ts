import { readFileSync } from 'node:fs';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { providerUpkeep } from '#server/play/retention.ts';
import { emptyDatabase } from '#tests/support/gateway/databases.ts';
import {
  DAY,
  expectValidProof,
  gameClient,
  gameThatPlays,
  loseAnswer,
  net,
  newPlayer,
  advanceTime,
  sha256,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
} from '#tests/support/gateway/studio.ts';
import { rounds, sessions } from '../../../studio/server/schema.ts';
import { FREE_CREDIT } from '../../../studio/shared/protocol.ts';
import { TABLE_PACE_MS } from '../../../studio/shared/rules.ts';

shareStudioSite();

describe("a session's totals", () => {
  test('count a ticket as lost until its draw, and then its payout once', async () => {
    const gameId = gameThatPlays('draw/quick');
    const player = await newPlayer(gameId);
    const board = async () => (await player.call('GET', `draws/${gameId}`)).value;
    advanceTime((await board()).drawsInMs);
    const { next, drawsInMs } = await board();
    const other = await newPlayer(gameId);
    // The players together have a ticket for every digit, so exactly one ticket wins.
    for (let digit = 0; digit < 5; digit++) {
      await player.play({ bet: String(digit), draw: next.index });
      await other.play({ bet: String(digit + 5), draw: next.index });
      advanceTime(TABLE_PACE_MS);
    }
    expect((await player.session()).value.totals).toEqual({ rounds: 5, net: -5 * STAKE });

    advanceTime(drawsInMs);
    await Promise.all([site.studio.settleOpenRounds(), site.studio.settleOpenRounds()]);
    for (const buyer of [player, other]) {
      expect((await buyer.session()).value.totals).toEqual({
        rounds: 5,
        net: (await buyer.balance()) - STARTING_BALANCE,
      });
    }
    expect((await player.balance()) + (await other.balance())).toBeGreaterThan(2 * STARTING_BALANCE - 10 * STAKE);
  });

  test('are worked out at the upgrade, and include the rounds that were then unfinished', async () => {
    const { db, close } = await emptyDatabase();
    onTestFinished(close);
    async function migrate(name) {
      const statements = readFileSync(`studio/server/migrations/${name}.sql`, 'utf8').split('--> statement-breakpoint');
      for (const statement of statements) await db.execute(sql.raw(statement));
    }
    const totals = () =>
      db.select({ id: sessions.id, rounds: sessions.rounds, net: sessions.net }).from(sessions).orderBy(sessions.id);

    await migrate('0000_studio');
    await db.execute(sql`insert into studio_players values ('p', '', '', null, '', 0)`);
    await db.execute(sql`insert into studio_sessions values ('played', now()), ('watched', now())`);
    await db.execute(sql`
      insert into studio_rounds (id, player_id, session_id, idempotency_key, game_id, currency, rules_id, bet, stake,
        jackpot_share, server_seed, client_seed, nonce, started_at, status, picks, payout, draw_index, closed_at)
      select gen_random_uuid(), 'p', 'played', status, '', '', '', '', 100, 0, '', '', 0, now(), r.*
      from (values
        ('settled', '[]'::jsonb, 250, null::int, now()),
        ('cancelled', null, null, null, now()),
        ('waiting', '[]', null, 1, null),
        ('betting', null, null, null, null)) as r(status, picks, payout, draw_index, closed_at)`);
    await migrate('0001_session_totals');
    const watched = { id: 'watched', rounds: 0, net: 0 };
    expect(await totals()).toEqual([{ id: 'played', rounds: 2, net: 50 }, watched]);

    await migrate('0003_steps');
    await db.update(rounds).set({ status: 'paying', picks: [], payout: 900 }).where(eq(rounds.status, 'waiting'));
    await db.update(rounds).set({ status: 'paying', picks: [], payout: 0 }).where(eq(rounds.status, 'betting'));
    expect(await totals()).toEqual([{ id: 'played', rounds: 3, net: 850 }, watched]);
  });
});

describe('a session that has not been used for 7 days', () => {
  const stored = async ({ gameToken }) => ({
    sessions: await site.db.$count(sessions, eq(sessions.id, sha256(gameToken))),
    rounds: await site.db.$count(rounds, eq(rounds.sessionId, sha256(gameToken))),
  });
  const newFreePlayer = () => newPlayer('rising-lantern', { freePlay: 1 });

  test('is deleted with its free rounds, while rounds for coins stay and their receipts verify', async () => {
    const [free, paying] = [await newFreePlayer(), await newPlayer()];
    for (const player of [free, paying]) await player.play();
    // More rounds than one step deletes.
    await site.db.execute(sql`
      insert into studio_rounds
      select (jsonb_populate_record(r, jsonb_build_object('id', md5(n::text), 'idempotency_key', n))).*
      from studio_rounds r, generate_series(1, 600) n where player_id = ${free.id}`);

    advanceTime(7 * DAY);
    await site.jobs.run(providerUpkeep);
    expect([await stored(free), await stored(paying)]).toEqual([
      { sessions: 1, rounds: 601 },
      { sessions: 1, rounds: 1 },
    ]);
    advanceTime(1);
    await site.jobs.run(providerUpkeep);
    expect([await stored(free), await stored(paying)]).toEqual([
      { sessions: 0, rounds: 0 },
      { sessions: 0, rounds: 1 },
    ]);

    const [{ id }] = (await site.call('gameRecord', {}, paying)).value.rounds;
    expectValidProof((await site.call('revealSeed', { id }, paying)).value.receipt);
    const { round, totals } = (await gameClient((await paying.launch()).gameToken).play()).value;
    expect(totals).toEqual({ rounds: 1, net: net(round) });
  });

  test('is counted from its last use, so a long launch keeps its free credit', async () => {
    const free = await newFreePlayer();
    const { round } = (await free.play()).value;
    advanceTime(6 * DAY);
    await free.session();
    advanceTime(6 * DAY);
    await site.jobs.run(providerUpkeep);
    expect((await free.session()).value.balance).toBe(FREE_CREDIT + net(round));
    expect((await free.fairness()).rounds).toHaveLength(1);
  });

  test('is kept until its last round is settled, which a stopping gateway leaves for later', async () => {
    const player = await newPlayer();
    loseAnswer('win');
    await player.play();
    advanceTime(8 * DAY);
    await expect(site.studio.settleOpenRounds(AbortSignal.abort())).rejects.toThrow(/aborted/);
    await site.jobs.run(providerUpkeep);
    expect(await stored(player)).toEqual({ sessions: 1, rounds: 1 });
    await site.studio.settleOpenRounds();
    await site.jobs.run(providerUpkeep);
    expect(await stored(player)).toEqual({ sessions: 0, rounds: 1 });
  });
});

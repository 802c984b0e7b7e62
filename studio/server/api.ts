import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { ClientSeedRequest, RoundRequest, StepRequest, type TitleView } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import { brandOf } from './brand.ts';
import type { StudioContext } from './context.ts';
import { drawBoard } from './draws.ts';
import { jackpotTotal } from './jackpot.ts';
import { playRound } from './play-round.ts';
import { playStep } from './play-step.ts';
import { settlePlayerRounds } from './recovery.ts';
import { Refusal } from './refusal.ts';
import { fairnessView, rotateServerSeed, setClientSeed } from './seeds.ts';
import { authenticate, sessionView } from './sessions.ts';
import { findTitle } from './titles.ts';

const MAX_BODY_BYTES = 2048;

const answer = (value: unknown) => Response.json({ success: true, value });

async function readBody<Schema extends v.GenericSchema>(c: Context, schema: Schema): Promise<v.InferOutput<Schema>> {
  const body = v.safeParse(schema, await c.req.json<unknown>().catch(() => undefined));
  if (!body.success) throw new Refusal('request.invalid');
  return body.output;
}

function readToken(c: Context): string {
  const token = /^Bearer ([!-~]{1,128})$/.exec(c.req.header('Authorization') ?? '')?.[1];
  if (!token) throw new Refusal('wallet.token_invalid');
  return token;
}

/** The calls that the game page makes. */
export function createApi(studio: StudioContext) {
  const { db } = studio.host;
  const sessionOf = (c: Context) => authenticate(studio, readToken(c));
  const titleIn = (c: Context) => findTitle(studio.host, c.req.param('gameId') ?? '');

  return (
    new Hono()
      .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => new Refusal('request.too_large').toResponse() }))
      // These three take no token, so that a page that is merely open does not keep the login alive.
      .get('/jackpot', async () => answer({ jackpot: await jackpotTotal(db) }))
      .get('/draws/:gameId', async (c) => {
        const title = await titleIn(c);
        if ((c.req.query('rulesId') ?? title.rulesId) !== title.rulesId) throw new Refusal('studio.game_changed');
        const board = drawBoard(studio, title);
        if (!board) throw new Refusal('request.not_found');
        return answer(board);
      })
      .get('/titles/:gameId', async (c) => {
        const title = await titleIn(c);
        const isSolo = rulesOf(title).kind === 'solo';
        return answer({ title, brand: await brandOf(studio.host), isSolo } satisfies TitleView);
      })
      .post('/session', async (c) => {
        const session = await sessionOf(c);
        await settlePlayerRounds(studio, session.playerId);
        return answer(await sessionView(studio, session));
      })
      .post('/round', async (c) => {
        const request = await readBody(c, RoundRequest);
        return answer(await playRound(studio, await sessionOf(c), request));
      })
      .post('/step', async (c) => {
        const request = await readBody(c, StepRequest);
        return answer(await playStep(studio, await sessionOf(c), request));
      })
      .get('/fairness', async (c) => answer(await fairnessView(studio, await sessionOf(c))))
      .post('/fairness/client-seed', async (c) => {
        const { clientSeed } = await readBody(c, ClientSeedRequest);
        const session = await sessionOf(c);
        await setClientSeed(db, session.playerId, clientSeed);
        return answer(await fairnessView(studio, session));
      })
      .post('/fairness/rotate', async (c) => {
        const session = await sessionOf(c);
        await settlePlayerRounds(studio, session.playerId);
        await rotateServerSeed(db, session.playerId);
        return answer(await fairnessView(studio, session));
      })
  );
}

import { createHmac } from 'node:crypto';
import type { Draw } from '#contract/catalogue/lottery.ts';
import { SANDBOX_PROVIDER, type StudioHost } from '#contract/play/studio-host.ts';
import { recordPicks, times } from '../shared/picks.ts';
import type { DrawBoard, DrawView } from '../shared/protocol.ts';
import { rulesOf } from '../shared/rule-book.ts';
import type { DrawRules } from '../shared/rules.ts';
import { drawTime, nextDrawIndex, numeroOf } from '../shared/schedule.ts';
import type { Title } from '../shared/titles.ts';
import type { StudioContext } from './context.ts';
import { fairFloats, newServerSeed, sha256 } from './fairness.ts';
import { drawSecrets, type DrawSecret } from './schema.ts';

const PAST_DRAWS = 10;

export interface DrawId {
  gameId: string;
  rules: DrawRules;
  index: number;
}

/** When several replicas start at once, the first insert succeeds and all of them read that secret. */
export async function loadDrawSecret(host: StudioHost): Promise<DrawSecret> {
  const fresh = { providerId: SANDBOX_PROVIDER, secret: newServerSeed(), createdAt: host.now() };
  await host.db.insert(drawSecrets).values(fresh).onConflictDoNothing();
  const [stored] = await host.db.select().from(drawSecrets);
  if (!stored) throw new Error('The draw secret was not stored');
  return stored;
}

/** A draw's seed and numbers, even before its time. A player may see only its `drawView`. */
export function secretDraw({ drawSecret }: StudioContext, { gameId, rules, index }: DrawId) {
  const serverSeed = createHmac('sha256', drawSecret.secret)
    .update(`${gameId}:${rules.everyMs}:${index}`)
    .digest('hex');
  const { pick, picks } = recordPicks(fairFloats({ serverSeed, clientSeed: gameId, nonce: index }));
  return { serverSeed, numbers: rules.draw(pick, { gameId, index }), picks };
}

export function drawView(studio: StudioContext, draw: DrawId, made: boolean): DrawView {
  const { serverSeed, numbers } = secretDraw(studio, draw);
  return {
    index: draw.index,
    numero: numeroOf(draw.index, draw.rules.everyMs),
    serverSeedHash: sha256(serverSeed),
    serverSeed: made ? serverSeed : null,
    numbers: made ? numbers : [],
  };
}

export function drawBoard(studio: StudioContext, title: Title, pastDraws?: number): DrawBoard | undefined {
  const { gameId } = title;
  const rules = rulesOf(title);
  if (rules.kind !== 'draw') return undefined;
  const now = studio.host.now();
  const next = nextDrawIndex(now, rules.everyMs);
  const madeSoFar = Math.max(0, next - nextDrawIndex(studio.drawSecret.createdAt, rules.everyMs));
  return {
    next: drawView(studio, { gameId, rules, index: next }, false),
    drawsInMs: drawTime(next, rules.everyMs).getTime() - now.getTime(),
    upcoming: times(rules.onSale ?? 1, (ahead) => drawView(studio, { gameId, rules, index: next + ahead }, false)),
    past: times(Math.min(pastDraws ?? rules.pastDraws ?? PAST_DRAWS, madeSoFar), (age) =>
      drawView(studio, { gameId, rules, index: next - 1 - age }, true),
    ),
  };
}

export function drawClock(studio: StudioContext, title: Title): Omit<Draw, 'nodeId'> | undefined {
  const rules = rulesOf(title);
  const board = drawBoard(studio, title, 1);
  if (!board || rules.kind !== 'draw') return undefined;
  const [last] = board.past;
  return {
    numero: board.next.numero,
    drawsInMs: board.drawsInMs,
    everyMs: rules.everyMs,
    previous: last ? { numero: last.numero, numbers: last.numbers.map(String) } : null,
  };
}

import { createHash, createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { members } from '#server/identity/members/tables.ts';
import { createStudio } from '../../../studio/server/create-studio.ts';
import { titleOf } from '../../../studio/server/titles.ts';
import themes from '../../../studio/themes.gen.json' with { type: 'json' };
import { startSite } from './site.ts';
import { studioClient } from './studio-client.ts';

export { STAKE } from './studio-client.ts';

export const STARTING_BALANCE = 500_000;
export const DAY = 24 * 60 * 60_000;

export let site;
let time = Date.now();

/** The studio's clock stands still unless a test moves it, so that no result depends on the machine's speed. */
export const advanceTime = (milliseconds) => (time += milliseconds);

export function startStudioSite(options = {}) {
  return startSite({
    shell: site?.shell,
    ...options,
    studio: (host) => createStudio({ ...host, now: () => new Date(time) }),
  });
}

/** Shares one `site` between the calling file's tests, and fails a test that leaves an error on it. */
export function shareStudioSite() {
  beforeAll(async () => {
    site = await startStudioSite();
  });
  afterEach(() => {
    site.interceptWallet = (request, send) => send(request);
    expect(site.errors.splice(0)).toEqual([]);
  });
  afterAll(() => site.close());
}

export const gameThatPlays = (rulesId) =>
  Object.keys(themes.games).find((gameId) => titleOf(gameId).rulesId === rulesId);

export const gameClient = (gameToken, at = site) => studioClient(at, gameToken);

export async function newPlayer(gameId = 'rising-lantern', launchFields = {}) {
  const member = await site.newMember();
  const { gameToken } = await member.launch(gameId, 'en', launchFields);
  const [{ id }] = await site.db.select().from(members).where(eq(members.username, member.username));
  return { ...member, id, gameToken, ...gameClient(gameToken) };
}

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
export const net = ({ stake, payout }) => payout - stake;

/** Computes the picks as the manual describes, without using the studio's code. */
export function picksFrom({ serverSeed, clientSeed, nonce }, ranges) {
  return ranges.map((range, index) => {
    const bytes = createHmac('sha256', serverSeed)
      .update(`${clientSeed}:${nonce}:${Math.floor(index / 8)}`)
      .digest();
    return { range, value: Math.floor((bytes.readUInt32BE((index % 8) * 4) / 2 ** 32) * range) };
  });
}

export function expectValidProof(proof) {
  expect(sha256(proof.serverSeed)).toBe(proof.serverSeedHash);
  expect(proof.picks.length).toBeGreaterThan(0);
  expect(proof.picks).toEqual(
    picksFrom(
      proof,
      proof.picks.map(({ range }) => range),
    ),
  );
}

/** Applies `fault` to the next wallet call of one kind. */
export function interceptNextWalletCall(step, fault) {
  const usual = site.interceptWallet;
  let spent = false;
  site.interceptWallet = (request, send) => {
    if (spent || !request.url.endsWith(`/${step}`)) return usual(request, send);
    spent = true;
    return fault(() => send(request));
  };
}
export const loseRequest = (step) =>
  interceptNextWalletCall(step, () => Promise.reject(new Error('The request was lost')));
export const loseAnswer = (step) =>
  interceptNextWalletCall(step, (send) => send().then(() => Promise.reject(new Error('The answer was lost'))));

/** Holds the next bet. Resolves with a function that releases it. */
export const holdBet = () =>
  new Promise((held) => interceptNextWalletCall('bet', (send) => new Promise((release) => held(release)).then(send)));

import { gzipSync } from 'node:zlib';
import { titleOf } from '#studio/server/titles.ts';
import { RULE_BOOK, rulesOf } from '#studio/shared/rule-book.ts';
import { gameOf } from '#studio/shared/rules.ts';
import themes from '#studio/themes.gen.json' with { type: 'json' };
import { startSite } from '#tests/support/gateway/site.ts';
import { drawBoard, studioClient } from '#tests/support/gateway/studio-client.ts';
import { round, slowCpu, withPhone } from './measure.ts';

const WINDOW_MS = 3000;
const PRESS_EVERY_MS = 300;

const EMPTY_ANIMATION = `<meta name="viewport" content="width=device-width" />
  <style>@keyframes turn { to { transform: rotate(1turn) } }</style>
  <div style="width: 100px; height: 100px; background: red; animation: turn 1s linear infinite"></div>`;

/** Counts the frames of one window, and presses the main button meanwhile if `isPlaying`. */
async function countFrames({ windowMs, pressEveryMs, isPlaying }) {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const presses = setInterval(() => isPlaying && document.querySelector('#play').click(), pressEveryMs);
  const times = [await nextFrame()];
  while (times.at(-1) - times[0] < windowMs) times.push(await nextFrame());
  clearInterval(presses);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return { perSecond: (1000 * gaps.length) / (times.at(-1) - times[0]), longestMs: Math.max(...gaps) };
}

async function measureFrames(page, isPlaying) {
  const devtools = await slowCpu(page);
  const { perSecond, longestMs } = await page.evaluate(countFrames, {
    windowMs: WINDOW_MS,
    pressEveryMs: PRESS_EVERY_MS,
    isPlaying,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { 'frames a second': round(perSecond), 'longest frame, ms': round(longestMs) };
}

/** Whether it is inline or in files, this is all the script that the page has loaded. */
async function weighScripts(page, files) {
  const inline = await page.evaluate(() => [...document.scripts].map(({ text }) => text).filter(Boolean));
  const scripts = [...(await Promise.all(files)), ...inline.map((text) => Buffer.from(text))];
  const kilobytes = (parts) => round(parts.reduce((total, part) => total + part.length, 0) / 1000, 1);
  return { 'script, kB': kilobytes(scripts), 'with gzip, kB': kilobytes(scripts.map((script) => gzipSync(script))) };
}

/** A solo game is measured while it is played, and a game on a shared clock while it shows a draw. */
async function measureGame(site, context, title) {
  const { gameId, rulesId } = title;
  const rules = rulesOf(title);
  const { gameUrl, gameToken } = await (await site.newMember()).launch(gameId);
  const toNextDraw = async () => site.advanceClock((await drawBoard(site, gameId)).drawsInMs);
  if (rules.kind === 'draw') {
    await toNextDraw();
    const draw = (await drawBoard(site, gameId)).next.index;
    await studioClient(site, gameToken).play({
      rulesId,
      bet: rules.odds()[0].bet,
      stake: rules.stakes?.[0] ?? 100,
      draw,
    });
  }

  const page = await context.newPage();
  const files = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && files.push(response.body()));
  await page.goto(gameUrl, { waitUntil: 'networkidle' });
  await page.locator('#scene > *').waitFor();
  if (rules.kind === 'draw') {
    await toNextDraw();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }
  const figures = { ...(await measureFrames(page, rules.kind === 'solo')), ...(await weighScripts(page, files)) };
  const { totals } = (await studioClient(site, gameToken).session()).value;
  if (totals.rounds === 0) throw new Error(`${gameId} played no round.`);
  await page.close();
  return figures;
}

/** Each game's frame rate with the CPU slowed four times, beside an empty animation's, and the weight of its script. */
export default async function games() {
  const titles = Object.keys(themes.games).map(titleOf).toReversed();
  const oneOfEach = new Map(titles.map((title) => [gameOf(title.rulesId), title]));
  const site = await startSite();
  try {
    return await withPhone(site.url, async (page, context) => {
      await page.setContent(EMPTY_ANIMATION);
      const rows = [{ game: 'an empty animation', ...(await measureFrames(page, false)) }];
      await page.close();
      for (const game of new Set(Object.keys(RULE_BOOK).map(gameOf))) {
        const title = oneOfEach.get(game);
        const figures = title ? await measureGame(site, context, title) : { 'frames a second': 'no demo title' };
        rows.push({ game, ...figures });
      }
      return rows;
    });
  } finally {
    await site.close();
  }
}

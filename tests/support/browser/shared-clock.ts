import { createStudio } from '#studio/server/create-studio.ts';
import { drawBoard } from '../gateway/studio-client.ts';
import { axeViolations } from './axe.ts';
import { expect } from './fixtures.ts';

/**
 * Starts a studio whose clock, like the timers of the pages that it opens, moves only when the test says so. Timeouts
 * still run, so the pages keep drawing.
 */
export async function startSharedClock(redeploy, gameId) {
  let time = Date.now();
  const site = await redeploy({}, { studio: (host) => createStudio({ ...host, now: () => new Date(time) }) });
  const pages = [];
  const board = () => drawBoard(site, gameId);

  async function advance(milliseconds) {
    time += milliseconds;
    for (const page of pages) await page.evaluate((by) => (window.pageTime += by), milliseconds);
  }

  return {
    site,
    board,
    advance,
    /** Moves to this long after the coming draw, or before it if the time is negative. */
    advanceToDraw: async (milliseconds = 0) => advance((await board()).drawsInMs + milliseconds),
    async open(page, member, language = 'en') {
      await page.addInitScript(() => {
        window.pageTime = 1;
        performance.now = () => window.pageTime;
      });
      await page.goto((await member.launch(gameId, language)).gameUrl);
      await expect(page.getByTestId('balance')).toHaveText(/\d/);
      if (!pages.includes(page)) pages.push(page);
    },
  };
}

export async function expectGameAccessibleAndFits(page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

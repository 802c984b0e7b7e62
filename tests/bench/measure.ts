import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '#tests/support/browser/browser.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';

/** `--rounds` sets this. */
export const rounds = { count: 5 };
/** `--seconds` sets this. */
export const loadTime = { seconds: 60 };

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const round = (value, decimals = 0) => Number(value.toFixed(decimals));

export async function repeat(measure, runs = rounds.count) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return values;
}

// tsx wraps named functions in this helper, which the page lacks.
const supplyNameHelper = (context) => context.addInitScript('window.__name = (named) => named');

export async function withPhone(baseURL, work) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const context = await browser.newContext({ ...PHONE, baseURL });
    await supplyNameHelper(context);
    return await work(await context.newPage(), context);
  } finally {
    await browser.close();
  }
}

/** A phone whose storage is on disk. Playwright's usual contexts are private windows, which keep it all in memory. */
export async function withPhoneProfile(work) {
  const context = await chromium.launchPersistentContext(temporaryFolder(), { ...LAUNCH_OPTIONS, ...PHONE });
  try {
    await supplyNameHelper(context);
    return await work(context);
  } finally {
    await context.close();
  }
}

/** Stops every service worker, as a phone has done by the time that its user comes back. */
export async function stopWorkers(context) {
  const devtools = await context.newCDPSession(context.pages()[0]);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
}

export async function slowCpu(page, rate = 4) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return devtools;
}

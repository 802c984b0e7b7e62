import { freePort } from './server.js';

export const AUDITED_PAGES = {
  home: '/m/home',
  slots: '/m/slot-games',
  login: '/m/login',
  promotions: '/m/activity',
  download: '/m/download',
};

/** Runs Lighthouse's mobile audit in a browser of its own. */
export async function audit(url, onlyCategories) {
  const [{ chromium }, { default: lighthouse }] = await Promise.all([import('@playwright/test'), import('lighthouse')]);
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: [`--remote-debugging-port=${port}`, '--disable-background-networking', '--disable-gpu'],
  });
  try {
    return await lighthouse(url, { port, output: 'html', onlyCategories });
  } finally {
    await browser.close();
  }
}

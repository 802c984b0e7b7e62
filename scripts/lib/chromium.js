import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installWithApt } from './apt.js';
import { binOf, fail, run } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds Chromium or installs it, and leaves its path in CHROMIUM_PATH. */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) fail(`CHROMIUM_PATH is set to ${chosen}, which does not exist.`);
  let path = chosen || (await findChromium());
  if (!path && (await installWithApt(['chromium']))) path = await findChromium();
  if (!path) {
    await run(process.execPath, [binOf('@playwright/test', 'playwright'), 'install', 'chromium', '--no-shell']);
    path = await findChromium();
  }
  if (!path) fail('Chromium was not found and could not be installed. Install it, or set CHROMIUM_PATH.');
  return (process.env.CHROMIUM_PATH = path);
}

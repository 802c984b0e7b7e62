// Retakes the pictures in the README and in the manifest.
import { mkdirSync } from 'node:fs';
import { ensureBuilt } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureInstalled } from './lib/install.js';
import { withDemoServer } from './lib/server.js';

const [WIDTH, HEIGHT, SCALE, GAP] = [390, 844, 1.5, 24];

await ensureInstalled();
await ensureBuilt();
const executablePath = await ensureChromium();
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');

async function takeAll(baseURL) {
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const options = {
    baseURL,
    viewport: { width: WIDTH, height: HEIGHT },
    deviceScaleFactor: SCALE,
    reducedMotion: 'reduce',
  };
  const page = await (await browser.newContext(options)).newPage();
  const take = async (path) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    return page.screenshot();
  };
  const home = await take('/m/home');
  await page.setViewportSize({ width: 1024, height: 768 });
  const wide = await take('/m/home');
  await page.setViewportSize(options.viewport);
  const login = await take('/m/login');
  await page.locator('[name=username]').fill('demo_member');
  await page.locator('[name=password]').fill('lantern-demo');
  await page.keyboard.press('Enter');
  await page.waitForURL('/m/home');
  const list = await take('/m/slot-games?lang=en');
  const game = await take('/m/play?nodeId=1501');
  await browser.close();
  return { home, list, login, game, wide };
}

const { home, list, login, game, wide } = await withDemoServer(takeAll);
for (const [name, picture] of Object.entries({ home, list, game, wide })) {
  await sharp(picture)
    .resize(1280, 1280, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toFile(`server/shell/defaults/screenshot-${name}.webp`);
}
mkdirSync('docs', { recursive: true });
await sharp([home, list, login, game], { join: { across: 4, shim: GAP, background: '#2e2a59' } })
  .webp({ quality: 80 })
  .toFile('docs/screens.webp');

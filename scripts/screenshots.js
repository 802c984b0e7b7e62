// Retakes the pictures in the manual and in the manifest.
import { setTimeout } from 'node:timers/promises';
import { ensureBuilt } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureInstalled } from './lib/install.js';
import { withDemoServer } from './lib/server.js';

const [WIDTH, HEIGHT, SCALE, GAP] = [390, 844, 1.5, 24];
const GAP_COLOUR = '#2e2a59';

await ensureInstalled();
await ensureBuilt();
const executablePath = await ensureChromium();
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');

async function take(page, path) {
  // A member's stream of changes would keep the network busy for ever.
  await page.route('**/wps/live*', (route) => route.fulfill({ status: 404 }));
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.locator('html:not([data-hydrating])').waitFor({ state: 'attached' });
  return page.screenshot();
}

async function logIn(page) {
  await page.locator('html:not([data-hydrating])').waitFor({ state: 'attached' });
  await page.locator('[name=username]').fill('demo_member');
  await page.locator('[name=password]').fill('lantern-demo');
  await page.keyboard.press('Enter');
  await page.waitForURL('/m/home');
}

async function takeAll(baseURL) {
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const options = {
    baseURL,
    viewport: { width: WIDTH, height: HEIGHT },
    deviceScaleFactor: SCALE,
    locale: 'th',
    reducedMotion: 'reduce',
  };
  const page = await (await browser.newContext(options)).newPage();
  const home = await take(page, '/m/home');
  await page.setViewportSize({ width: 1024, height: 768 });
  const wide = await take(page, '/m/home');
  await page.setViewportSize(options.viewport);
  const login = await take(page, '/m/login');
  await logIn(page);
  const list = await take(page, '/m/slot-games?lang=en');
  const game = await take(page, '/m/play?nodeId=1501');
  await browser.close();
  return { home, list, login, game, wide };
}

async function takeOrchid(baseURL) {
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const page = await browser.newPage({ baseURL, viewport: { width: WIDTH, height: HEIGHT }, reducedMotion: 'reduce' });
  const pictures = [await take(page, '/m/home'), await take(page, '/m/register')];
  await page.goto('/m/login');
  await logIn(page);
  pictures.push(await take(page, '/m/member/home'));
  await browser.close();
  return pictures;
}

async function takeOffice(baseURL) {
  await takeAll(baseURL);
  // That visit gives today some figures, which a job counts once a minute.
  await setTimeout(70_000);
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  const viewport = { width: 1280, height: HEIGHT };
  const page = await browser.newPage({ baseURL, viewport, locale: 'en', reducedMotion: 'reduce' });
  await page.goto('/office/');
  await page.locator('[name=username]').fill('demo_admin');
  await page.locator('[name=password]').fill('lantern-demo');
  await page.keyboard.press('Enter');
  await page.getByRole('navigation').waitFor();
  const overview = await take(page, '/office/');
  await page.goto('/office/members');
  const member = await page.getByRole('link', { name: 'demo_member' }).getAttribute('href');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('th');
  await page.locator('html[lang=th]').waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  const phone = await take(page, member);
  await browser.close();
  return sharp(overview)
    .extend({ right: GAP + WIDTH, background: GAP_COLOUR })
    .composite([{ input: phone, gravity: 'east' }]);
}

const sideBySide = (pictures, file) =>
  sharp(pictures, { join: { across: pictures.length, shim: GAP, background: GAP_COLOUR } })
    .webp({ quality: 80 })
    .toFile(file);

await sideBySide(
  await withDemoServer(takeOrchid, { LANTERN_CONFIG: 'tests/support/orchid/lantern.jsonc' }),
  'docs/orchid.webp',
);
const { home, list, login, game, wide } = await withDemoServer(takeAll);
for (const [name, picture] of Object.entries({ home, list, game, wide })) {
  await sharp(picture)
    .resize(1280, 1280, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toFile(`server/site/app-shell/defaults/screenshot-${name}.webp`);
}
await sideBySide([home, list, login, game], 'docs/screens.webp');
await (await withDemoServer(takeOffice)).webp({ quality: 80 }).toFile('docs/office/overview.webp');

import { withoutWorker } from '../support/app.ts';
import { visitEveryScreen } from '../support/every-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectSound, NARROW } from '../support/screens.ts';

for (const { theme, language, width, textSize } of [
  { theme: 'dark', language: 'th', width: 320, textSize: '100%' },
  { theme: 'light', language: 'en', width: 390, textSize: '200%' },
]) {
  test(`every route and popup passes axe and fits ${width} px: ${theme}, ${language}, text at ${textSize}`, async ({
    page,
    context,
    redeploy,
  }) => {
    test.setTimeout(600_000);
    const site = await redeploy({ brand: { theme, languages: [language] } });
    await withoutWorker(context);
    await page.setViewportSize({ ...NARROW, width });
    const faults = [];
    let visited = 0;
    await visitEveryScreen(page, site, async (name) => {
      visited++;
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
      await expectSound(page).catch((error) => faults.push(`${name}: ${error.message}`));
      expect(await page.title(), name).toMatch(/.Lantern$/);
    });
    expect(faults).toEqual([]);
    expect(visited).toBeGreaterThan(70);
  });
}

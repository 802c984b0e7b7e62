import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

test("an imported promotion's page shows its square poster whole, and its plain text in lines", async ({
  page,
  redeploy,
}) => {
  const site = await redeploy({}, { database: null, demo: false });
  const folder = temporaryFolder();
  const file = join(folder, 'promotions.csv');
  await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } }).toFile(
    join(folder, 'poster.png'),
  );
  writeFileSync(
    file,
    'id,title,details,start,poster,kicker,headline\ngift,Gift,"Terms\n1. Under <100\n2. https://help.example/gift",1 Jan 2020,poster.png,New,A gift for you',
  );
  await asStaff(site, 'import', { kind: 'promotions', file });

  await page.goto('/m/activityDetail?id=gift');
  const article = page.getByRole('article');
  await expect(article.getByRole('link', { name: 'https://help.example/gift' })).toBeVisible();
  await expect(article.locator('p').first()).toHaveJSProperty(
    'innerText',
    'Terms\n1. Under <100\n2. https://help.example/gift',
  );
  const poster = article.locator('img').first();
  await expect(poster).toHaveJSProperty('naturalHeight', 716);
  const [picture, frame] = [await poster.boundingBox(), await poster.locator('..').boundingBox()];
  expect(picture.height).toBeCloseTo(picture.width, 0);
  expect(frame).toEqual(picture);
});

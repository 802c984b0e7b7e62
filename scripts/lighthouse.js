import { mkdirSync, writeFileSync } from 'node:fs';
import { audit, AUDITED_PAGES } from './lib/audit.js';
import { ensureBuilt } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureInstalled } from './lib/install.js';
import { withDemoServer } from './lib/server.js';

// Performance depends on the machine, so it is reported and not gated.
const MUST_BE_PERFECT = ['accessibility', 'best-practices', 'seo'];

await ensureInstalled();
await ensureBuilt();
await ensureChromium();

mkdirSync('reports', { recursive: true });
await withDemoServer(async (origin) => {
  for (const [name, path] of Object.entries(AUDITED_PAGES)) {
    const { lhr, report } = await audit(origin + path);
    writeFileSync(`reports/lighthouse-${name}.html`, report);
    const scores = Object.values(lhr.categories).map(({ id, score }) => `${id} ${Math.round(score * 100)}`);
    const shown = (id) => lhr.audits[id].displayValue;
    console.log(
      `${name}: ${scores.join(', ')} (LCP ${shown('largest-contentful-paint')}, CLS ${shown('cumulative-layout-shift')}, TBT ${shown('total-blocking-time')})`,
    );

    for (const { id, auditRefs } of MUST_BE_PERFECT.map((key) => lhr.categories[key]).filter(
      ({ score }) => score !== 1,
    )) {
      const failed = auditRefs.filter((ref) => ref.weight > 0 && lhr.audits[ref.id].score !== 1).map((ref) => ref.id);
      console.error(`${name}: ${id} must be 100. See ${failed.join(', ')} in reports/lighthouse-${name}.html`);
      process.exitCode = 1;
    }
  }
});

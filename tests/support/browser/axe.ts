import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Lists what axe finds in a page or a frame, without the frames inside it. It loads axe once for each document, and
 * leaves out the elements that pass, since sending either costs more than the check itself.
 */
export async function axeViolations(page, { tags = [], within = 'html' } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source);
  return page.evaluate(
    async ({ values, scope }) => {
      const { violations } = await window.axe.run(scope === 'html' ? document : scope, {
        ...(values.length > 0 && { runOnly: { type: 'tag', values } }),
        resultTypes: ['violations'],
        iframes: false,
        // A frame is named by its element's title.
        rules: window === top ? {} : { 'document-title': { enabled: false } },
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    { values: tags, scope: within },
  );
}

import { readFileSync } from 'node:fs';
import { minify_sync as minify } from 'terser';
import type { Plugin } from 'vite';

const STYLE_SHEET = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/;

/** A rule whose selectors all start with `[dir=rtl]`. Such a rule must not be written inside an at-rule. */
const RIGHT_TO_LEFT_RULE = /(?<=\})(?:\[dir=rtl\][^{},]*,?)+\{[^{}]*\}/g;

/** The app shell leaves the second one out, unless the site has a language that needs it. */
function styleElements(css: string) {
  const rightToLeft = css.match(RIGHT_TO_LEFT_RULE)?.join('') ?? '';
  const common = css.replace(RIGHT_TO_LEFT_RULE, '');
  return `<style>${common}</style><!--right-to-left--><style>${rightToLeft}</style><!--/right-to-left-->`;
}

/** Puts the boot script and the style sheet into the page, so that its first paint waits for no other file. */
export function inlineBootAndStyles(): Plugin {
  const boot = minify(readFileSync('src/boot/boot.js', 'utf8'), { ecma: 5 }).code ?? '';
  return {
    name: 'lantern:inline-boot-and-styles',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const withStyles = html.replace(STYLE_SHEET, (_link, name: string) => {
          const sheet = bundle?.[name];
          if (sheet?.type !== 'asset') throw new Error(`The build has no style sheet ${name}`);
          delete bundle?.[name];
          return styleElements(String(sheet.source));
        });
        return withStyles.replace('<style>', (first) => `<script>${boot}</script>${first}`);
      },
    },
  };
}

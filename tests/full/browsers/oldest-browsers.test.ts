import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { packagePath } from '#server/platform/paths.ts';
import { compatibility, isTooNew } from '#tests/support/browser/oldest-browsers.ts';

/** These properties are cosmetic, so a browser that ignores them still works. */
const COSMETIC_PROPERTIES = [
  'accent-color',
  'contain-intrinsic-size',
  'content-visibility',
  'cursor',
  'forced-color-adjust',
  'overflow-anchor',
  'overscroll-behavior',
  'overscroll-behavior-x',
  'resize',
  'scrollbar-width',
  'text-align-last',
  'text-wrap',
];

function built(extension) {
  const dist = packagePath('dist');
  return readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(app|studio|shell)\b/.test(name) && extension.test(name))
    .map((name) => readFileSync(join(dist, name), 'utf8'));
}

const { properties, selectors, types, 'at-rules': atRules } = compatibility.css;
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const functionEntry = (name) => types[name] ?? types.color[name] ?? types.gradient[name];
// These keywords are too new only in a flex box.
const GRID_KEYWORDS = /^(start|end)$/;

function isValueTooNew(property, value) {
  return (
    /\d([dsl]v\w+|cq\w+|r?lh)\b/.test(value) ||
    namesIn(value, /([\w-]+)\(/g).some((name) => isTooNew(functionEntry(name))) ||
    value.split(' ').some((word) => !GRID_KEYWORDS.test(word) && isTooNew(properties[property]?.[word]))
  );
}

/** A declaration may be too new when it follows its own fallback: a prefixed form, or an older value. */
function tooNewIn(css) {
  const declarations = namesIn(css, /\{([^{}]*)\}/g).flatMap((block) => {
    const pairs = [...block.matchAll(/([\w-]+):\s*([^;]+)/g)].map(([, property, value]) => ({ property, value }));
    return pairs
      .filter(({ property, value }) => isTooNew(properties[property]) || isValueTooNew(property, value))
      .filter(({ property }) => !COSMETIC_PROPERTIES.includes(property) && !property.startsWith('-webkit-'))
      .filter((pair) => {
        const earlier = pairs.slice(0, pairs.indexOf(pair));
        return !earlier.some(({ property }) => property.replace('-webkit-', '') === pair.property);
      })
      .map(({ property, value }) => `${property}: ${value}`);
  });
  const preludes = namesIn(css, /([^{};]*)\{/g).join();
  return [
    ...declarations,
    ...namesIn(preludes, /:([a-z][\w-]*)/g).filter((name) => isTooNew(selectors[name])),
    ...namesIn(preludes, /@([\w-]+)/g).filter((name) => isTooNew(atRules[name])),
    ...namesIn(preludes, /(&|(?:width|height)\s*[<>])/g),
  ];
}

test('the check finds what the oldest browsers lack', () => {
  const css = 'a:has(b){height:1dvh;color:color-mix(in srgb,red,blue);overflow:clip;scale:2}@container (width>1px){}';
  expect(tooNewIn(css)).toHaveLength(7);
});

test('the built styles need nothing that Chrome 90 or Safari 15.4 lacks', () => {
  const inline = built(/\.html$/).flatMap((page) => namesIn(page, /<style[^>]*>([^<]*)/g));
  const sheets = [...built(/\.css$/), ...inline];
  expect(sheets.length).toBeGreaterThan(5);
  expect(sheets.flatMap(tooNewIn)).toEqual([]);
});

// The build transpiles newer syntax but not regular expressions, and a browser test cannot remove support for them.
test('no built script uses a lookbehind regular expression, which Safari supports only from 16.4', () => {
  expect(built(/\.js$/).flatMap((script) => namesIn(script, /(\(\?<[=!].{30})/g))).toEqual([]);
});

/** What Chrome 91 mended or added: a spread argument in an optional chain, and `#name in object`. */
function needsChrome91(node, inChain = false) {
  if (Object(node) !== node) return false;
  if (inChain && node.type === 'CallExpression' && node.arguments.some(({ type }) => type === 'SpreadElement'))
    return true;
  if (node.type === 'BinaryExpression' && node.left.type === 'PrivateIdentifier') return true;
  return Object.entries(node).some(([key, child]) =>
    needsChrome91(child, node.type === 'ChainExpression' || (inChain && ['callee', 'object'].includes(key))),
  );
}

test('the built scripts need no syntax that Chrome 90 lacks', () => {
  expect(
    ['a?.b(...c).d', 'class A { #a; b = #a in c }', 'a?.b(c(...d))'].map((code) => needsChrome91(parseAst(code))),
  ).toEqual([true, true, false]);
  expect(
    built(/\.js$/)
      .filter((code) => needsChrome91(parseAst(code)))
      .map((code) => code.slice(0, 80)),
  ).toEqual([]);
});

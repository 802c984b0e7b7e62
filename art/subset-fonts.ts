// Cuts the interface font's Latin files down to what the app's own texts use, which nearly halves them.
import subsetFont from 'subset-font';
import { read, write } from './files.ts';

/** The `unicode-range` of these files in `fonts.css` must list the same characters. */
const PUNCTUATION = '\u00a0©·×–—‘’“”•…−';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

for (const weight of [400, 600]) {
  const latin = await read(`art/node_modules/@fontsource/anuphan/files/anuphan-latin-${weight}-normal.woff2`);
  // The app never asks for the font's fractions, whose glyphs would be a tenth of the file.
  const basic = await subsetFont(latin, ASCII + PUNCTUATION, { targetFormat: 'woff2', noLayoutClosure: true });
  await write(`src/ui/styles/fonts/anuphan-basic-${weight}.woff2`, basic);
}

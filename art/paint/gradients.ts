import { GOLD_LEAF } from './palettes.ts';
import { glow, stops, verticalFade } from './svg.ts';

/** The fills that drawn props refer to by id. Every picture includes them. */
export const GRADIENTS = `
  ${verticalFade('gold', GOLD_LEAF)}
  ${verticalFade('paper', ['#ffffff', '#e6dff2'])}
  ${glow('halo', '#ffa63d')}
  <radialGradient id="lit" cy=".86" r=".95">${stops(['#fffbe2', '#ffd36b', '#fb9a30', '#d9541c'])}</radialGradient>
  <radialGradient id="gloss" cx=".34" cy=".26" r=".85">
    ${stops(['#ffffff70', '#ffffff00', '#14063080'])}
  </radialGradient>`;

import { clampChroma, converter, formatHex, wcagContrast, type Oklch } from 'culori';
import type { Brand } from '#server/platform/config/schema.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

// The default scales of src/ui/styles/tokens.css. A brand's scale uses the same lightness steps, to keep the contrast.
const INK = {
  950: '#08071a',
  900: '#0d0b21',
  850: '#171533',
  800: '#211e44',
  700: '#2e2a59',
  600: '#4d4880',
  550: '#625d92',
  500: '#7570ab',
  400: '#9d98c7',
  300: '#bdb9dd',
  50: '#f7f5ff',
};
const GOLD = { 100: '#fff0cf', 300: '#ffd682', 400: '#ffbe4d', 500: '#f7a92b', 700: '#8a5000', 900: '#352826' };
const TEXT_ON_GOLD = '#2a1700';
export const PAPER = '#fbf8f2';
const MAX_BACKGROUND_LIGHTNESS = 0.27;

const toOklch = converter('oklch');
const toRgb = converter('rgb');
const oklch = (hex: string): Oklch => toOklch(hex) ?? { mode: 'oklch', l: 0, c: 0 };
const toHex = (colour: Oklch) => formatHex(clampChroma(colour, 'oklch'));

function channels(hex: string): string {
  const { r = 0, g = 0, b = 0 } = toRgb(hex) ?? {};
  return [r, g, b].map((channel) => Math.round(channel * 255)).join(' ');
}

function shiftLightness(hex: string, by: number): string {
  const colour = oklch(hex);
  return toHex({ ...colour, l: Math.min(1, Math.max(0, colour.l + by)) });
}

/** One step of a default scale, in the hue and saturation of the brand's colour. */
function recolour(step: string, anchor: string, wanted: string, lift = 0): string {
  const [from, base, to] = [oklch(step), oklch(anchor), oklch(wanted)];
  const chroma = from.c * Math.min(1.25, to.c / base.c);
  return toHex({ mode: 'oklch', l: Math.min(0.99, Math.max(0, from.l + lift)), c: chroma, h: to.h });
}

export const isTooLight = (background: string) => oklch(background).l > MAX_BACKGROUND_LIGHTNESS;

function inkVariables(background: string): Record<string, string> {
  if (isTooLight(background)) {
    throw new OperatorError(
      `brand.colors.background: ${background} is too light. It colours the dark theme; for light pages set brand.theme to "light".`,
    );
  }
  const lift = oklch(background).l - oklch(INK[900]).l;
  // Surfaces follow the background. The light theme's text (550, 600) is unchanged, and the dark theme's is never darker.
  const liftOf = (step: number) => (step >= 700 ? lift : step >= 550 ? 0 : Math.max(0, lift));
  const scale = Object.entries(INK).map(([step, hex]) => [
    `--ink-${step}`,
    recolour(hex, INK[900], background, liftOf(Number(step))),
  ]);
  return {
    ...(Object.fromEntries(scale) as Record<string, string>),
    '--ink-900': background,
    '--ink-900-rgb': channels(background),
    '--ink-950-rgb': channels(recolour(INK[950], INK[900], background, lift)),
  };
}

function accentVariables(accent: string): Record<string, string> {
  const scale = Object.entries(GOLD).map(([step, hex]) => [`--gold-${step}`, recolour(hex, GOLD[400], accent)]);
  const takesDarkText = wcagContrast(accent, '#000') >= wcagContrast(accent, '#fff');
  // Buttons use the exact colour. Their gradient moves away from the text's lightness, to keep the contrast.
  const [top, bottom] = takesDarkText
    ? [shiftLightness(accent, 0.07), accent]
    : [accent, shiftLightness(accent, -0.07)];
  return {
    ...(Object.fromEntries(scale) as Record<string, string>),
    '--accent': accent,
    '--accent-rgb': channels(accent),
    '--accent-fill': `linear-gradient(${top},${bottom})`,
    '--text-on-accent': takesDarkText ? '#000000' : '#ffffff',
  };
}

const brandVariables = ({ accent, background }: Brand['colors']): Record<string, string> => ({
  ...(background && inkVariables(background)),
  ...(accent && accentVariables(accent)),
});

/** The colours that the app's main roles would get in each theme. */
export function previewColours({ accent, background }: Brand['colors']) {
  const isBackgroundTooLight = background !== undefined && isTooLight(background);
  const variables = brandVariables({ accent, background: isBackgroundTooLight ? undefined : background });
  const ink = (step: keyof typeof INK) => variables[`--ink-${step}`] ?? INK[step];
  const gold = (step: keyof typeof GOLD) => variables[`--gold-${step}`] ?? GOLD[step];
  const button = {
    button: variables['--accent-fill'] ?? `linear-gradient(${GOLD[300]},${GOLD[500]})`,
    buttonText: variables['--text-on-accent'] ?? TEXT_ON_GOLD,
  };
  return {
    dark: { page: ink(900), card: ink(850), text: ink(50), mutedText: ink(400), accentText: gold(400), ...button },
    light: { page: PAPER, card: '#ffffff', text: ink(850), mutedText: ink(550), accentText: gold(700), ...button },
    isBackgroundTooLight,
  };
}

/** The game page's tokens, and the variables of the brand's scales that they take their colours from. */
const GAME_TOKENS = {
  '--surface-sunken': '--ink-950',
  '--surface-page': '--ink-900',
  '--surface-card': '--ink-850',
  '--surface-raised': '--ink-800',
  '--border-subtle': '--ink-700',
  '--border-control': '--ink-500',
  '--text-muted': '--ink-400',
  '--text-secondary': '--ink-300',
  '--text-primary': '--ink-50',
  '--accent-light': '--gold-300',
  '--focus-ring': '--gold-300',
  '--accent': '--gold-400',
  '--accent-dark': '--gold-500',
  '--accent-soft': '--gold-900',
  '--accent-rgb': '--accent-rgb',
  '--accent-fill': '--accent-fill',
  '--text-on-accent': '--text-on-accent',
};

export function gameColours({ colors }: Brand): Record<string, string> {
  const variables = brandVariables(colors);
  return Object.fromEntries(
    Object.entries(GAME_TOKENS).flatMap(([token, source]) => (variables[source] ? [[token, variables[source]]] : [])),
  );
}

export function brandTheme({ colors }: Brand) {
  const declarations = Object.entries(brandVariables(colors)).map(([name, value]) => `${name}:${value}`);
  return {
    // The doubled selector overrides the defaults, whatever the order of the stylesheets.
    css: `:root:root{${declarations.join(';')}}`,
    darkPage: colors.background ?? INK[900],
  };
}

import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { LANGUAGE_FONT } from '#office/shared/language.ts';

const FONT = `${LANGUAGE_FONT}, Anuphan, Thonburi, 'Noto Sans Thai', system-ui, sans-serif`;
const NO_CAPITALS = { styles: { label: { textTransform: 'none', letterSpacing: 0 } } };

/** The lobby's default ink and gold. */
export const theme = createTheme({
  fontFamily: FONT,
  headings: { fontFamily: FONT, fontWeight: '600' },
  lineHeights: { xs: '1.6', sm: '1.6', md: '1.6' },
  defaultRadius: 'md',
  primaryColor: 'gold',
  primaryShade: 4,
  autoContrast: true,
  black: '#171533',
  respectReducedMotion: true,
  cursorType: 'pointer',
  // prettier-ignore
  colors: {
    gold: ['#fff8e8', '#fff0cf', '#ffe3a8', '#ffd682', '#ffbe4d', '#f7a92b', '#d98c10', '#b06d00', '#8a5000', '#5e3600'],
    dark: ['#f7f5ff', '#d9d6f0', '#bdb9dd', '#9d98c7', '#4d4880', '#2e2a59', '#211e44', '#171533', '#0d0b21', '#08071a'],
  },
  components: { Badge: { ...NO_CAPITALS, defaultProps: { variant: 'light' } } },
});

/** The library's own muted and coloured texts miss WCAG's contrast of 4.5 on light pages. */
export const contrastVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--office-page': '#fbf8f2',
    '--mantine-color-dimmed': '#625d92',
    '--mantine-color-placeholder': '#625d92',
    '--mantine-color-anchor': '#8a5000',
    '--mantine-color-error': '#b81e3c',
    '--mantine-color-gold-text': '#8a5000',
    '--mantine-color-gold-outline': '#8a5000',
    '--mantine-color-red-filled': '#b81e3c',
    '--mantine-color-red-text': '#b81e3c',
    '--mantine-color-red-outline': '#b81e3c',
    '--mantine-color-red-light-color': '#b81e3c',
    '--mantine-color-green-text': '#0a6f47',
    '--mantine-color-green-light-color': '#0a6f47',
  },
  dark: {
    '--office-page': '#0d0b21',
    '--mantine-color-error': '#ff8f9a',
    '--mantine-color-gold-outline': '#ffbe4d',
    '--mantine-color-red-filled': '#b81e3c',
  },
});

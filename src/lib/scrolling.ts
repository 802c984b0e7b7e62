import { atom } from 'jotai';
import { store } from './store.ts';

/** Until this is true, only the first screen has been seen, and no scroll position needs restoring. */
export const hasScrolledAtom = atom(false);

addEventListener('scroll', () => store.set(hasScrolledAtom, true), { capture: true, once: true });

import { useDeferredValue } from 'react';
import { hasScrolledAtom } from './scrolling.ts';
import { store } from './store.ts';

/** True for a first render, so that what is below the fold can follow the first paint. A return to a scrolled page needs all of it at once. */
export const useFirstScreenOnly = () => useDeferredValue(false, !store.get(hasScrolledAtom));

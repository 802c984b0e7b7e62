import { atom, useAtomValue } from 'jotai';
import { store } from './store.ts';
import { useNear } from './use-near.ts';

const hasScrolledAtom = atom(false);
addEventListener('scroll', () => store.set(hasScrolledAtom, true), { capture: true, once: true });

/** Browsers load lazy pictures two screens ahead, which is wasted on someone who never scrolls. Give the ref to the picture's box. */
export function usePictureWanted(eager = false) {
  const isWanted = useAtomValue(hasScrolledAtom) || eager;
  const [ref, isNear] = useNear('25%');
  return [isWanted ? undefined : ref, isWanted || isNear] as const;
}

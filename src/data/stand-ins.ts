import { atom } from 'jotai';
import { useEffect } from 'react';
import { store } from '#src/lib/store.ts';

/** The stamps of saved data that is on screen in place of an answer, for the bar that says how old things are. */
export const standInsAtom = atom<{ stamp: number }[]>([]);

export function useStandIn(stamp: number | undefined) {
  useEffect(() => {
    if (stamp === undefined) return undefined;
    const standIn = { stamp };
    store.set(standInsAtom, (all) => [...all, standIn]);
    return () => store.set(standInsAtom, (all) => all.filter((other) => other !== standIn));
  }, [stamp]);
}

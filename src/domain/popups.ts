import { atom } from 'jotai';
import { store } from '#src/lib/store.ts';

export type PopupName = 'menu' | 'language' | 'service' | 'logout' | 'install';

/** The popup that is open. This is how one feature opens another's. */
export const popupAtom = atom<PopupName | undefined>(undefined);

export const openPopup = (name: PopupName) => store.set(popupAtom, name);
export const closePopup = () => store.set(popupAtom, undefined);

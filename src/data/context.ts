import { atom } from 'jotai';
import { settings } from '#src/platform/settings.ts';

/** Whose token goes with member calls, and who owns their saved answers. Set by the session. */
export const credentialsAtom = atom<{ token: string; owner: string } | undefined>(undefined);

/** The language of the screen and of the gateway's answers. */
export const languageAtom = atom(settings.languages[0]);

import { atom } from 'jotai';
import { settings } from '#src/platform/settings.ts';

/** The token for member calls, and the owner of their saved answers. The session sets it. */
export const credentialsAtom = atom<{ token: string; owner: string } | undefined>(undefined);

/** While the gateway's stream is open, screens need not poll. Its `headers` mark the requests that it causes. */
export const stream: { isOpen: boolean; headers?: Record<string, string> } = { isOpen: false };

/** The language of the screen and of the gateway's answers. */
export const languageAtom = atom(settings.languages[0]);

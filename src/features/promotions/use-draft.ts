import { atom, useAtom, useAtomValue } from 'jotai';
import { sessionAtom } from '#src/domain/session/session.ts';
import type { ReadyPicture } from './shrink-picture.ts';

interface Draft {
  remarks: string;
  pictures: ReadyPicture[];
}

export const EMPTY_DRAFT: Draft = { remarks: '', pictures: [] };

const keptAtom = atom({ key: '', draft: EMPTY_DRAFT });

/** The form's content. It is held in memory for its writer, and so outlasts a visit to help, or to the login. */
export function useDraft(promotionId: string) {
  const key = JSON.stringify([useAtomValue(sessionAtom)?.userName, promotionId]);
  const [kept, setKept] = useAtom(keptAtom);
  const own = (held: typeof kept) => (held.key === key ? held.draft : EMPTY_DRAFT);
  const change = (update: (draft: Draft) => Draft) => setKept((held) => ({ key, draft: update(own(held)) }));
  return [own(kept), change] as const;
}

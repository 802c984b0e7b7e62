import success from 'icon:check-circle-fill';
import warning from 'icon:warning-circle-fill';
import { atom, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { store } from '#src/lib/store.ts';
import { Icon } from '#src/ui/icon.tsx';
import styles from './toast.module.css';

type Tone = 'success' | 'error';

const VISIBLE_MS: Record<Tone, number> = { success: 3000, error: 8000 };
/** The duration for a short error that the user can see again by repeating the tap. */
export const SHORT_TOAST_MS = 2000;
const toastAtom = atom<{ id: number; text: string; tone: Tone } | undefined>(undefined);
/** A prompt whose code is loaded on demand. */
export const offerAtom = atom<ReactNode>(undefined);
let timer = 0;

/** Shows a toast in place of the current one. */
export function showToast(text: string, tone: Tone = 'success', visibleMs = VISIBLE_MS[tone]) {
  clearTimeout(timer);
  timer = window.setTimeout(() => store.set(toastAtom, undefined), visibleMs);
  store.set(toastAtom, { id: timer, text, tone });
}

/** A message with buttons, which stays until it is answered. It belongs inside `Toasts`. */
export const Prompt = ({ children }: { children: ReactNode }) => <div className={styles.prompt}>{children}</div>;

/** This is always mounted, because screen readers announce changes only in a live region that already exists. */
export function Toasts({ children }: { children: ReactNode }) {
  const toast = useAtomValue(toastAtom);
  const offer = useAtomValue(offerAtom);
  return (
    <div aria-live="polite" className={styles.toasts}>
      {toast && (
        <p key={toast.id} className={styles.toast}>
          <Icon svg={toast.tone === 'success' ? success : warning} size={20} className={styles[toast.tone]} />
          {toast.text}
        </p>
      )}
      {children}
      {offer}
    </div>
  );
}

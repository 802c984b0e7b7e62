import { useSyncExternalStore } from 'react';

let isOpen = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function setStreamOpen(value: boolean) {
  if (value === isOpen) return;
  isOpen = value;
  listeners.forEach((listener) => listener());
}

/** Whether the gateway's stream is telling this tab of changes. */
export const useIsStreamOpen = () => useSyncExternalStore(subscribe, () => isOpen);

/** True from a refresh that the stream causes until the user next does something. Reads are then no activity. */
export const unattended = { is: false };

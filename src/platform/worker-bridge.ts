import { atom } from 'jotai';
import type { Workbox } from 'workbox-window';
import { createSignal } from '#src/lib/signal.ts';
import { store } from '#src/lib/store.ts';
import type { Revalidation, WorkerCommand } from '#sw/protocol.ts';
import { settings } from './settings.ts';

function findContainer(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const container = findContainer();
export { container as workerContainer };
let registered: { workbox: Workbox; registration: ServiceWorkerRegistration } | undefined;

/** The worker has finished a request to the gateway. */
export const revalidated = createSignal<Revalidation>();
/** A worker has taken over a page that started without one. */
export const workerTookControl = createSignal();
/** A newer release is on the device, and a reload will open it. */
export const updateReadyAtom = atom(false);

export const hasWorker = () => Boolean(container?.controller);
export const postToWorker = (command: WorkerCommand) => container?.controller?.postMessage(command);

let controlled = hasWorker();
container?.addEventListener('controllerchange', () => {
  // Another tab may have accepted the update. This one still reloads only when its user agrees.
  if (controlled) store.set(updateReadyAtom, true);
  else workerTookControl.emit();
  controlled = true;
});
container?.addEventListener('message', ({ data }: MessageEvent<Partial<Revalidation> | null>) => {
  if (data?.type === 'revalidated') revalidated.emit(data as Revalidation);
});

async function registerWorker() {
  if (!container || !settings.worker || !import.meta.env.PROD) return undefined;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/sw.js');
  workbox.addEventListener('waiting', () => store.set(updateReadyAtom, true));
  const registration = await workbox.register({ immediate: true });
  return registration && { workbox, registration };
}

const installEnded = (worker: ServiceWorker) =>
  new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));

/** Registers the worker, or asks the server for a newer one. A first install that the network broke starts again. */
export async function checkForUpdate(): Promise<'ready' | 'current' | 'failed' | 'unsupported'> {
  try {
    if (registered?.registration.active) await registered.workbox.update();
    else registered = await registerWorker();
  } catch {
    return 'failed';
  }
  if (!registered) return 'unsupported';
  const { registration } = registered;
  // workbox-window stops reporting after the first update that it did not start, so the outcome is read here.
  const { installing, active } = registration;
  if (installing) await installEnded(installing);
  if (active && registration.waiting) store.set(updateReadyAtom, true);
  if (store.get(updateReadyAtom)) return 'ready';
  // A page that was still loading when the worker activated has not been claimed.
  if (!controlled) active?.postMessage({ type: 'claim' } satisfies WorkerCommand);
  return installing?.state === 'redundant' ? 'failed' : 'current';
}

export function applyUpdate() {
  const waiting = registered?.registration.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
  registered?.workbox.messageSkipWaiting();
}

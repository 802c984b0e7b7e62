import { deviceStorage } from '#src/platform/web-storage.ts';

const FIRST_VISIT_MS = 30 * 60_000;

const firstOpenedAt = Number(deviceStorage.get('first-opened')) || Date.now();
deviceStorage.set('first-opened', String(firstOpenedAt));

/** Whether the app was started within half an hour of its first start on this device. It is, where nothing can be stored. */
export const isFirstVisit = Math.abs(Date.now() - firstOpenedAt) < FIRST_VISIT_MS;

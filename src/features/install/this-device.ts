import { describeDevice } from '#src/lib/device.ts';

export const device = describeDevice(navigator.userAgent, navigator.maxTouchPoints);

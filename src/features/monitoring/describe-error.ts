import { ERROR_NAME, FRAMES_PER_ERROR, phraseOf, type AppError } from '#contract/monitoring/app-errors.ts';

const ANY_FRAME = /:\d+:\d+\)?$/m;
const OWN_FRAME = /([a-z-]+:\/\/[^/\s]+)\/assets\/([\w-]{1,80}\.js:\d{1,6}:\d{1,8})\)?$/gm;

/** What may leave the device of an error. It gives nothing for one from an extension, or another app's browser. */
export function describeError(error: unknown, screen: string, origin: string): AppError | undefined {
  if (!(error instanceof Error)) return undefined;
  // Chrome starts the stack with the message.
  const stack = (error.stack ?? '').replace(error.message, '');
  const frames = [...stack.matchAll(OWN_FRAME)].flatMap(([, from, frame]) => (from === origin && frame ? [frame] : []));
  if (frames.length === 0 && ANY_FRAME.test(stack)) return undefined;
  return {
    name: ERROR_NAME.test(error.name) ? error.name : 'Error',
    phrase: phraseOf(error.message),
    screen,
    frames: frames.slice(0, FRAMES_PER_ERROR),
  };
}

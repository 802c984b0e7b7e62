/** Waits for a promise, but no longer than this. The promise runs on either way. */
export function waitAtMost<Value>(promise: Promise<Value>, milliseconds: number): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Ends the task, so that the page can paint and answer before what follows. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

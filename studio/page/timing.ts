export const wait = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A pause between the steps of an animation. Under reduced motion the result is shown at once. */
export const beat = (milliseconds: number) => (prefersStillness() ? Promise.resolve() : wait(milliseconds));

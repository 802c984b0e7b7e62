export const wait = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

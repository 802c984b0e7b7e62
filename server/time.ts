export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const after = (moment: Date, milliseconds: number) => new Date(moment.getTime() + milliseconds);

/** The calendar day in a time zone, as `YYYY-MM-DD`, which is how Swedish writes it. */
export const dayIn = (timeZone: string, moment: Date) => moment.toLocaleDateString('sv-SE', { timeZone });

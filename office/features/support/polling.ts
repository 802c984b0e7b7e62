/** How often an open queue or chat asks for news while there is no stream. */
export const POLL_MS = 3000;

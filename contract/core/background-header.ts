/** Marks a request that no user action caused. Like a `background` call, it does not keep the session alive. */
export const BACKGROUND_HEADER = 'X-Background';

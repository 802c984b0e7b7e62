export const SEND_CHANNELS = ['sms', 'mail', 'push'] as const;
export type SendChannel = (typeof SEND_CHANNELS)[number];

/** What the gateway tells its metrics. Every name comes from the code, and never from a request. */
export interface Meter {
  call: (name: string, outcome: string, seconds: number) => void;
  job: (name: string, outcome: 'ok' | 'failed', seconds: number) => void;
  send: (channel: SendChannel, outcome: 'sent' | 'failed' | 'retry' | 'gone') => void;
  appLoad: (report: { isNewLoad: boolean; isFirstError: boolean }) => void;
  /** `taken` and `open` are read at each scrape. */
  watchQueue: (name: string, size: number, taken: () => number) => void;
  watchStreams: (limit: number, open: () => number) => void;
}

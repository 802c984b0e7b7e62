import type { Writable } from 'node:stream';
import type { News } from '#contract/live/stream.ts';
import type { StaffRole } from '#contract/staff/staff-call.ts';

/** What a reader may leave unread, beyond the system's own socket buffers. */
export const MAX_UNSENT_BYTES = 4096;

export interface StreamSession {
  tokenHash: string;
  accountId: string;
  /** When it ends if nothing more happens, in milliseconds since the epoch. */
  endsAt: number;
  role?: StaffRole;
}

export interface Stream {
  output: Writable;
  /** The audiences of the change log that it belongs to. */
  audiences: string[];
  /** Undefined for an exempt address. */
  network: string | undefined;
  session: StreamSession | undefined;
  /** Holds the topics that change before the stream's first event. It is undefined from then on. */
  early: Set<string> | undefined;
}

/** A reader that has fallen behind is cut off. It loses nothing, since it catches up when it reconnects. */
export function sendNews(output: Writable, news: News) {
  if (output.writableEnded) return;
  if (output.writableLength > MAX_UNSENT_BYTES) output.destroy();
  else output.write(`data: ${JSON.stringify(news)}\n\n`);
}

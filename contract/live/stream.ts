/** The app's stream of server-sent events. With `Authorization`, it also carries that member's topics. */
export const STREAM_PATH = '/wps/live';
/** The back office's stream. It needs the staff cookie. */
export const STAFF_STREAM_PATH = '/wps/staff/live';

/** A stream that has nothing to tell sends an event without topics this often. */
export const HEARTBEAT_MS = 15_000;

/** The topic that stands for every other. */
export const ALL_TOPICS = 'all';

/** The data of each event. It names what has changed, and never holds the new value. */
export interface News {
  topics: string[];
  /** Many streams got this event, so each should wait a random part of this time before it asks. */
  spreadMs?: number;
  /** The stream's session is over. This is its last event. */
  ended?: boolean;
}

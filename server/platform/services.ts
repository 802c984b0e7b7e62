import type { WhitelabelFlag } from '#contract/core/whitelabel.ts';
import type { Config } from './config/schema.ts';
import type { Db } from './db/database.ts';
import type { EnvelopeKey } from './envelope/envelope-key.ts';
import type { Listener } from './events.ts';
import type { LogError } from './log.ts';
import type { Meter } from './meter.ts';
import type { Mail, Sender, Sms } from './senders/messages.ts';

/** What the gateway's functions need from outside. A module adds a field of its own with `declare module`. */
export interface Services {
  /** In a call or a job, these are the config file's settings with the overrides that staff have stored. */
  config: Config;
  fileConfig: Config;
  db: Db;
  now: () => Date;
  /** The whitelabel flags that are on and can work. */
  flags: Record<WhitelabelFlag, boolean>;
  envelopeKey: EnvelopeKey;
  sendSms: Sender<Sms> | undefined;
  sendMail: Sender<Mail> | undefined;
  listeners: readonly Listener[];
  /** Starts a job's queued runs without waiting for the next poll, for work that someone is watching. */
  hurryJob: (name: string) => void;
  logError: LogError;
  /** Undefined unless metrics are served, so that nothing is measured in vain. */
  meter: Meter | undefined;
}

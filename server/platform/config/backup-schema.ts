import * as v from 'valibot';
import { between, FilePath, line } from './values.ts';

export const BackupSettings = v.strictObject({
  /** Naming a folder turns the schedule on. */
  folder: v.optional(FilePath),
  /** Hours of the brand's day. */
  hours: v.optional(v.pipe(v.array(between(0, 23)), v.nonEmpty('expected at least one hour')), [4]),
  keep: v.optional(between(1, 1000), 14),
  /** Public keys of age. They are checked at the start, by a message that would not print a private key. */
  recipients: v.optional(v.array(line(4096)), []),
});

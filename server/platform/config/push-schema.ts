import * as v from 'valibot';
import { between, flag } from './values.ts';

/** Those of Chrome and the other Android browsers, Chromium, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

const Host = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.regex(/^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?$/, 'expected a host such as "push.example.com" or "*.example.com"'),
);

export const PushSettings = v.strictObject({
  enabled: flag(true),
  /** The gateway sends requests to an endpoint, so it accepts one only on these hosts. */
  hosts: v.optional(v.array(Host), KNOWN_HOSTS),
  /** How a push service can reach the operator. */
  contact: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (link) => /^(mailto:\S+@|https:\/\/)\S+$/.test(link) && URL.canParse(link),
        'expected a mailto: or https: link',
      ),
    ),
  ),
  promotionsPerDay: v.optional(between(1, 10), 1),
  /** Hours of the brand's day. There are no quiet hours when the two are equal. */
  quietHours: v.optional(
    v.strictObject({ from: v.optional(between(0, 23), 21), until: v.optional(between(0, 23), 9) }),
    {},
  ),
});

import * as v from 'valibot';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { FilePath, ServiceUrl } from './values.ts';

const PLACEHOLDERS = ['token', 'gameId', 'roomId', 'language', 'playType', 'prizeMode'];

const ProviderId = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,32}$/, 'expected a name of up to 32 letters, digits, "_" or "-"'),
  v.notValue(SANDBOX_PROVIDER, 'expected another name, since that is the built-in studio'),
);

// The origin goes into the page's policy, so it may hold no placeholder.
const LaunchUrl = v.pipe(
  ServiceUrl,
  v.regex(/^https?:\/\/[a-z\d.-]+(:\d+)?[/?#]/i, 'expected a plain host name, and then a path'),
  v.includes('{token}', 'expected a URL with {token} in it'),
  v.check(
    (url) => [...url.matchAll(/\{(\w*)\}/g)].every(([, name = '']) => PLACEHOLDERS.includes(name)),
    `expected no placeholders but ${PLACEHOLDERS.map((name) => `{${name}}`).join(', ')}`,
  ),
);

// An aggregator's launcher sends the frame on to its studios' hosts, which are often many under one domain.
const FrameOrigin = v.pipe(
  v.string(),
  v.regex(
    /^https?:\/\/(\*\.[a-z\d-]+\.)?[a-z\d.-]+(:\d+)?\/?$/i,
    'expected an origin such as "https://games.example.com" or "https://*.example.com"',
  ),
  v.transform((origin) => origin.replace(/\/$/, '')),
);

export const GameProviderSettings = v.record(
  ProviderId,
  v.strictObject({
    launchUrl: LaunchUrl,
    /** A PEM file. */
    publicKey: FilePath,
    frame: v.optional(
      v.picklist(['sandboxed', 'own-origin', 'none'], 'expected "sandboxed", "own-origin" or "none"'),
      'sandboxed',
    ),
    frameOrigins: v.optional(v.array(FrameOrigin), []),
  }),
);

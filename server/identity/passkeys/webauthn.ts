import * as v from 'valibot';
import type { ListedPasskey } from '#contract/identity/passkey-list.ts';
import {
  knownTransports,
  MAX_PASSKEYS,
  PASSKEY_VALID_MS,
  type Assertion,
  type Attestation,
  type CreationOptions,
  type RequestOptions,
} from '#contract/identity/webauthn.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { describeDevice } from '../sessions/user-agent.ts';
import { issueChallenge, spendChallenge, type Purpose } from './challenges.ts';
import type { HostAt } from './hosts.ts';
import type { Passkey } from './tables.ts';

// The two steps of WebAuthn, for members and staff alike. The library is slow to load, so it loads on first use.

/** The options and the check of their answer must be given the same. */
export interface Ceremony {
  purpose: Purpose;
  hostAt: HostAt;
}

/** ES256 and RS256, one of which every authenticator has. */
const ALGORITHMS = [-7, -257];
/** Half of the challenge's life, so that the browser gives up first. */
const TIMEOUT_MS = PASSKEY_VALID_MS / 2;

const encode = (text: string) => Buffer.from(text).toString('base64url');
const decode = (base64url: string) => Buffer.from(base64url, 'base64url').toString();

const refused = () => new Refusal('passkey.refused', "The passkey's answer is not valid for this site.");
export const unknownPasskey = () => new Refusal('passkey.unknown', 'The account has no such passkey.');
export const passkeyExists = () => new Refusal('passkey.exists', 'That passkey has been added before.');

export function assertRoom(held: Passkey[]) {
  if (held.length >= MAX_PASSKEYS) throw new Refusal('passkey.too_many', `An account holds ${MAX_PASSKEYS} passkeys.`);
}

function hostOf({ hostAt }: Ceremony, origin: string) {
  const host = hostAt(origin);
  if (!host) throw new Refusal('passkey.wrong_address', 'Passkeys cannot be used at that address.');
  return host;
}

const credentialsAt = (host: string, held: Passkey[]) =>
  held
    .filter((passkey) => passkey.host === host)
    .map(({ id, transports }) => ({ id, type: 'public-key' as const, transports: knownTransports(transports) }));

export const describePasskey = ({ id, name, host, createdAt, lastUsedAt }: Passkey): ListedPasskey => ({
  id,
  name,
  host,
  createdAt: createdAt.getTime(),
  lastUsedAt: lastUsedAt?.getTime() ?? null,
});

interface Owner {
  id: string;
  /** What the device lists the passkey under. */
  name: string;
  held: Passkey[];
  /** Whether the passkey must work without a username. */
  isDiscoverable: boolean;
}

export function creationOptions(context: CallContext, ceremony: Ceremony, origin: string, owner: Owner) {
  const host = hostOf(ceremony, origin);
  assertRoom(owner.held);
  return {
    challenge: encode(issueChallenge(context, ceremony.purpose)),
    rp: { id: host, name: context.config.brand.name },
    user: { id: encode(owner.id), name: owner.name, displayName: owner.name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: 'public-key', alg })),
    excludeCredentials: credentialsAt(host, owner.held),
    authenticatorSelection: {
      residentKey: owner.isDiscoverable ? 'required' : 'discouraged',
      requireResidentKey: owner.isDiscoverable,
      userVerification: 'required',
    },
    timeout: TIMEOUT_MS,
  } satisfies CreationOptions;
}

/** Without `held`, the device offers whichever passkeys it has for the site. */
export function requestOptions(context: CallContext, ceremony: Ceremony, origin: string, held?: Passkey[]) {
  const rpId = hostOf(ceremony, origin);
  const allowCredentials = credentialsAt(rpId, held ?? []);
  if (held && allowCredentials.length === 0) throw unknownPasskey();
  const challenge = encode(issueChallenge(context, ceremony.purpose));
  return {
    challenge,
    rpId,
    allowCredentials,
    userVerification: 'required',
    timeout: TIMEOUT_MS,
  } satisfies RequestOptions;
}

const ClientData = v.pipe(
  v.string(),
  v.parseJson(),
  // The site's pages are never used in a frame.
  v.object({ challenge: v.string(), origin: v.string(), crossOrigin: v.optional(v.literal(false)) }),
);

/** What the browser says was signed, if that was at one of the site's addresses. `spendChallenge` checks the rest. */
function readClientData({ hostAt }: Ceremony, clientDataJSON: string) {
  const data = v.safeParse(ClientData, decode(clientDataJSON));
  const host = data.success && hostAt(data.output.origin);
  if (!host) throw refused();
  return { expectedChallenge: data.output.challenge, expectedOrigin: data.output.origin, expectedRPID: host };
}

const asCredential = (id: string) => ({ id, rawId: id, type: 'public-key' as const, clientExtensionResults: {} });

/** Any make of device is welcome, and checking a maker's certificate would fetch the addresses that it names. */
async function withoutCertificates(attestationObject: string) {
  const { decodeAttestationObject, isoBase64URL, isoCBOR } = await import('@simplewebauthn/server/helpers');
  const authData = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject)).get('authData');
  const bare = new Map<string, Parameters<typeof isoCBOR.encode>[0]>([
    ['fmt', 'none'],
    ['attStmt', new Map()],
    ['authData', authData],
  ]);
  return isoBase64URL.fromBuffer(isoCBOR.encode(bare));
}

/** Checks a new passkey, and gives the row to store. */
export async function verifyAttestation(context: CallContext, ceremony: Ceremony, sent: Attestation): Promise<Passkey> {
  const { credentialId: id, clientDataJSON } = sent;
  const expected = readClientData(ceremony, clientDataJSON);
  const { verifyRegistrationResponse } = await import('@simplewebauthn/server');
  const result = await withoutCertificates(sent.attestationObject)
    .then((attestationObject) =>
      verifyRegistrationResponse({
        ...expected,
        response: { ...asCredential(id), response: { clientDataJSON, attestationObject } },
        supportedAlgorithmIDs: ALGORITHMS,
        requireUserVerification: true,
      }),
    )
    .catch(() => undefined);
  const credential = result?.registrationInfo?.credential;
  if (credential?.id !== id) throw refused();
  await spendChallenge(context, ceremony.purpose, decode(expected.expectedChallenge));
  const { system, browser } = describeDevice(context.visit.userAgent);
  return {
    id,
    name: [system, browser].filter(Boolean).join(' · '),
    host: expected.expectedRPID,
    publicKey: Buffer.from(credential.publicKey).toString('base64url'),
    counter: credential.counter,
    transports: knownTransports(sent.transports),
    createdAt: context.now(),
    lastUsedAt: null,
  };
}

/** Checks a signature by this passkey, and gives the changes to its row. */
export async function verifyAssertion(
  context: CallContext,
  ceremony: Ceremony,
  sent: Assertion,
  { id, host, publicKey, counter, ownerId }: Passkey & { ownerId: string },
) {
  const { clientDataJSON, authenticatorData, signature, userHandle } = sent;
  const expected = readClientData(ceremony, clientDataJSON);
  if (expected.expectedRPID !== host || (userHandle && decode(userHandle) !== ownerId)) throw refused();
  const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
  const result = await verifyAuthenticationResponse({
    ...expected,
    response: { ...asCredential(id), response: { clientDataJSON, authenticatorData, signature } },
    credential: { id, counter, publicKey: new Uint8Array(Buffer.from(publicKey, 'base64url')) },
    requireUserVerification: true,
  }).catch(() => undefined);
  if (!result?.verified) throw refused();
  await spendChallenge(context, ceremony.purpose, decode(expected.expectedChallenge));
  return { counter: result.authenticationInfo.newCounter, lastUsedAt: context.now() };
}

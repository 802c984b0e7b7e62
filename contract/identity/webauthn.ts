import * as v from 'valibot';
import { text } from '../core/fields.ts';

// What members' and staff's passkey calls share. The names are WebAuthn's, and bytes travel as Base64url.

export const MAX_PASSKEYS = 20;
export const PASSKEY_NAME_LENGTH = 40;
/** How long a challenge, and a confirmation, can be used. */
export const PASSKEY_VALID_MS = 600_000;

const bytes = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength), v.regex(/^[\w-]+$/));

export const CredentialId = bytes(1400);
export const PasskeyName = v.pipe(text(PASSKEY_NAME_LENGTH), v.trim(), v.nonEmpty());

/** The origin of the page that asks. */
export const originField = { origin: text(300) };

const TRANSPORTS = ['ble', 'cable', 'hybrid', 'internal', 'nfc', 'smart-card', 'usb'] as const;
export const knownTransports = (names: string[]) => TRANSPORTS.filter((name) => names.includes(name));

const Credentials = v.array(
  v.object({ id: v.string(), type: v.literal('public-key'), transports: v.array(v.picklist(TRANSPORTS)) }),
);

/** For `navigator.credentials.create`. */
export const CreationOptions = v.object({
  challenge: v.string(),
  rp: v.object({ id: v.string(), name: v.string() }),
  user: v.object({ id: v.string(), name: v.string(), displayName: v.string() }),
  pubKeyCredParams: v.array(v.object({ type: v.literal('public-key'), alg: v.number() })),
  excludeCredentials: Credentials,
  authenticatorSelection: v.object({
    residentKey: v.picklist(['required', 'discouraged']),
    requireResidentKey: v.boolean(),
    userVerification: v.literal('required'),
  }),
  timeout: v.number(),
});
export type CreationOptions = v.InferOutput<typeof CreationOptions>;

/** For `navigator.credentials.get`. */
export const RequestOptions = v.object({
  challenge: v.string(),
  rpId: v.string(),
  allowCredentials: Credentials,
  userVerification: v.literal('required'),
  timeout: v.number(),
});
export type RequestOptions = v.InferOutput<typeof RequestOptions>;

/** A new credential's id, and the fields of its `response`. */
export const Attestation = v.object({
  credentialId: CredentialId,
  clientDataJSON: bytes(2048),
  attestationObject: bytes(16_384),
  transports: v.optional(v.pipe(v.array(text(32)), v.maxLength(16)), []),
});
export type Attestation = v.InferOutput<typeof Attestation>;

/** A used credential's id, and the fields of its `response`. */
export const Assertion = v.object({
  credentialId: CredentialId,
  clientDataJSON: bytes(2048),
  authenticatorData: bytes(2048),
  signature: bytes(2048),
  userHandle: v.optional(text(128), ''),
});
export type Assertion = v.InferOutput<typeof Assertion>;

export const Confirmation = v.object({ confirmation: v.string() });

export const ASSERTION_ERRORS = ['passkey.refused', 'passkey.expired', 'passkey.unknown'] as const;
export const ATTESTATION_ERRORS = ['passkey.refused', 'passkey.expired', 'passkey.exists', 'passkey.too_many'] as const;

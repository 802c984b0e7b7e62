import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

const sha256 = (data) => createHash('sha256').update(data).digest();
const bytes = (base64url) => new Uint8Array(Buffer.from(base64url, 'base64url'));
const base64url = (data) => Buffer.from(data).toString('base64url');
const clientData = (type, { challenge }, origin) => Buffer.from(JSON.stringify({ type, challenge, origin }));

/** One passkey on a device, as a browser at `origin` would use it. Its counter stays at 0, as a synced one's does. */
export function newPasskey(origin) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const credentialId = base64url(id);
  let userHandle = '';

  function authenticatorData(rpId, flags, counter = 0) {
    const count = Buffer.alloc(4);
    count.writeUInt32BE(counter);
    return Buffer.concat([sha256(rpId), Buffer.of(flags), count]);
  }

  return {
    id: credentialId,
    create(options, { at = origin, verified = true } = {}) {
      userHandle = options.user.id;
      const { x, y } = publicKey.export({ format: 'jwk' });
      // prettier-ignore
      const coseKey = isoCBOR.encode(new Map<number, number | Uint8Array>([[1, 2], [3, -7], [-1, 1], [-2, bytes(x)], [-3, bytes(y)]]));
      const head = authenticatorData(options.rp.id, PRESENT | HAS_KEY | (verified ? VERIFIED : 0));
      const authData = new Uint8Array(Buffer.concat([head, Buffer.alloc(16), Buffer.of(0, id.length), id, coseKey]));
      const attestation = new Map(Object.entries({ fmt: 'none', attStmt: new Map(), authData }));
      return {
        credentialId,
        clientDataJSON: base64url(clientData('webauthn.create', options, at)),
        attestationObject: base64url(isoCBOR.encode(attestation)),
        transports: ['internal'],
      };
    },
    get(options, { at = origin, verified = true, counter = 0 } = {}) {
      const data = authenticatorData(options.rpId, PRESENT | (verified ? VERIFIED : 0), counter);
      const client = clientData('webauthn.get', options, at);
      return {
        credentialId,
        userHandle,
        clientDataJSON: base64url(client),
        authenticatorData: base64url(data),
        signature: base64url(sign('sha256', Buffer.concat([data, sha256(client)]), privateKey)),
      };
    },
  };
}

/** WebAuthn takes no IP address. */
export const byName = (url) => url.replace('127.0.0.1', 'localhost');

/** `client` is a site, or a `gatewayClient`, that takes passkeys at `origin`. */
export async function addPasskey(client, { token, password = '' }, origin) {
  const passkey = newPasskey(origin);
  const options = await client.call('addPasskeyOptions', { password, origin }, { token });
  const added = options.success ? await client.call('addPasskey', passkey.create(options.value), { token }) : options;
  if (!added.success) throw new Error(`No passkey was added: ${added.errorCode}`);
  return passkey;
}

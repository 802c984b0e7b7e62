import type { Assertion, Attestation, CreationOptions, RequestOptions } from '#contract/identity/webauthn.ts';
import { CallFailure } from '../calls/client.ts';

/** WebAuthn needs a secure page, and a host name in place of an IP address. */
export const canUsePasskeys = Boolean(window.PublicKeyCredential) && !/^[\d.]+$|:/.test(location.hostname);

export const here = { origin: location.origin };

/** A browser does not say whether the user cancelled or had no passkey. */
function asFailure(error: unknown): never {
  const exists = error instanceof Error && error.name === 'InvalidStateError';
  throw new CallFailure({ kind: 'refused', code: exists ? 'passkey.exists' : 'passkey.refused' });
}

async function loadLibrary() {
  try {
    return await import('@simplewebauthn/browser');
  } catch {
    throw new CallFailure({ kind: 'offline' });
  }
}

export async function createPasskey(options: Promise<CreationOptions>): Promise<Attestation> {
  const [{ startRegistration }, optionsJSON] = await Promise.all([loadLibrary(), options]);
  const { id, response } = await startRegistration({ optionsJSON }).catch(asFailure);
  const { clientDataJSON, attestationObject, transports = [] } = response;
  return { credentialId: id, clientDataJSON, attestationObject, transports };
}

export async function signWithPasskey(options: Promise<RequestOptions>): Promise<Assertion> {
  const [{ startAuthentication }, optionsJSON] = await Promise.all([loadLibrary(), options]);
  const { id, response } = await startAuthentication({ optionsJSON }).catch(asFailure);
  return { ...response, credentialId: id, userHandle: response.userHandle ?? '' };
}

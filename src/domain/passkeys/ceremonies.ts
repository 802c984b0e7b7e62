import {
  browserSupportsWebAuthnAutofill,
  startAuthentication,
  startRegistration,
  WebAuthnAbortService,
} from '@simplewebauthn/browser';
import type { InputOf } from '#contract/core/call.ts';
import { passkeyList } from '#contract/identity/passkey-list.ts';
import {
  addPasskey,
  addPasskeyOptions,
  confirmWithPasskey,
  confirmWithPasskeyOptions,
  passkeyLogin,
  passkeyLoginOptions,
} from '#contract/identity/passkeys.ts';
import { PASSKEY_VALID_MS, type Assertion, type RequestOptions } from '#contract/identity/webauthn.ts';
import { send } from '#src/data/client.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { localRefusal } from '../forms/refusals.ts';
import { latest } from '../member/fresh-data.ts';
import { notePasskey } from './passkeys.ts';

// This file brings the library, so it is loaded only through `loadCeremonies`.

const RENEW_MS = 0.8 * PASSKEY_VALID_MS;
const here = { origin: location.origin };

/** A browser does not say whether the user cancelled or had no passkey. */
function asRefusal(error: unknown): never {
  const exists = error instanceof Error && error.name === 'InvalidStateError';
  throw localRefusal(exists ? 'passkey.exists' : 'passkey.refused');
}

async function sign(optionsJSON: RequestOptions, useBrowserAutofill = false): Promise<Assertion> {
  const asked = { optionsJSON, useBrowserAutofill, verifyBrowserAutofillInput: false };
  const { id, response } = await startAuthentication(asked).catch(asRefusal);
  return { ...response, credentialId: id, userHandle: response.userHandle ?? '' };
}

export const signForLogin = async () => sign(await send(passkeyLoginOptions, here));

/** Waits for the user to pick a passkey in the username field's suggestions. It renews the challenge as it ages. */
export async function signFromAutofill(signal: AbortSignal): Promise<Assertion | undefined> {
  if (!(await browserSupportsWebAuthnAutofill())) return undefined;
  const options = await send(passkeyLoginOptions, here);
  if (signal.aborted) return undefined;
  let isStale = false;
  const cancel = () => WebAuthnAbortService.cancelCeremony();
  const timer = setTimeout(() => {
    isStale = true;
    cancel();
  }, RENEW_MS);
  signal.addEventListener('abort', cancel);
  const assertion = await sign(options, true).catch(() => undefined);
  clearTimeout(timer);
  signal.removeEventListener('abort', cancel);
  return isStale ? signFromAutofill(signal) : assertion;
}

export const sendLogin = (input: InputOf<typeof passkeyLogin>) => send(passkeyLogin, input);

/** Gives what the gateway takes in place of the present password. */
export async function confirm() {
  const assertion = await sign(await send(confirmWithPasskeyOptions, here));
  return (await send(confirmWithPasskey, assertion)).confirmation;
}

export async function create(password: string) {
  const optionsJSON = await sendEncrypted(addPasskeyOptions, { password, ...here });
  const { id, response } = await startRegistration({ optionsJSON }).catch(asRefusal);
  const { clientDataJSON, attestationObject, transports } = response;
  const [sent] = await Promise.allSettled([
    send(addPasskey, { credentialId: id, clientDataJSON, attestationObject, transports }),
  ]);
  // After a lost answer, the list shows whether the passkey was added.
  const isListed = (await latest(passkeyList, {}))?.passkeys.some((passkey) => passkey.id === id);
  if (sent.status === 'rejected' && !isListed) throw sent.reason;
  await notePasskey();
}

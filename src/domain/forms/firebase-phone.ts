import { FirebaseError, initializeApp } from 'firebase/app';
import {
  connectAuthEmulator,
  initializeAuth,
  inMemoryPersistence,
  RecaptchaVerifier,
  signInWithPhoneNumber,
  type Auth,
} from 'firebase/auth';
import { GatewayError } from '#src/data/client.ts';
import { refusal, type AppErrorCode } from '#src/domain/failure-text.ts';

interface FirebaseSettings {
  apiKey: string;
  authDomain: string;
  projectId: string;
  emulatorUrl: string;
}

const CODES: Record<string, AppErrorCode | undefined> = {
  'auth/invalid-phone-number': 'mobile.invalid',
  'auth/invalid-verification-code': 'mobile.code_wrong',
  'auth/code-expired': 'mobile.code_wrong',
  'auth/too-many-requests': 'request.rate_limited',
  'auth/captcha-check-failed': 'captcha.wrong',
};

const failingAs = (fallback: AppErrorCode) => (error: unknown) => {
  const code = error instanceof FirebaseError ? error.code : '';
  throw new GatewayError(
    code === 'auth/network-request-failed' ? { kind: 'offline' } : refusal(CODES[code] ?? fallback),
  );
};

let auth: Auth | undefined;

function startAuth({ emulatorUrl, ...options }: FirebaseSettings): Auth {
  // In memory: Firebase only proves the number, and the gateway keeps the session.
  const started = initializeAuth(initializeApp(options), { persistence: inMemoryPersistence });
  if (emulatorUrl) connectAuthEmulator(started, emulatorUrl, { disableWarnings: true });
  return started;
}

/** Has Firebase send a code. Resolves with the function that trades that code for an ID token. */
export async function sendFirebaseCode(settings: FirebaseSettings, number: string, language: string) {
  auth ??= startAuth(settings);
  auth.languageCode = language;
  // A verifier renders once into its element, so each SMS gets its own.
  const holder = document.body.appendChild(document.createElement('div'));
  const verifier = new RecaptchaVerifier(auth, holder, { size: 'invisible' });
  const sent = await signInWithPhoneNumber(auth, number, verifier)
    .catch(failingAs('mobile.send_failed'))
    .finally(() => {
      verifier.clear();
      holder.remove();
    });

  // A code works once, but the form may be refused for another field and sent again.
  let token: string | undefined;
  return async (code: string) =>
    (token ??= await sent
      .confirm(code)
      .then(({ user }) => user.getIdToken())
      .catch(failingAs('mobile.check_failed')));
}

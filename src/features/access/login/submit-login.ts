import type { InputOf } from '#contract/core/call.ts';
import { agentLogin, login } from '#contract/identity/login.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { withHumanCheck } from '#src/domain/forms/use-captcha.ts';
import { notePasskey } from '#src/domain/passkeys/passkeys.ts';
import { store } from '#src/lib/store.ts';
import { settings } from '#src/platform/settings.ts';
import { finishLogin } from '../finish-login.ts';
import { temporaryPasswordAtom } from '../passwords/temporary-password.ts';
import { sendWithRetryKey } from '../unanswered.ts';
import { offerPasskey } from './offer-passkey.ts';

export type LoginKind = 'member' | 'agent';

/** The login and reset forms share this draft, so that the username is typed only once. */
export const LOGIN_DRAFT = 'login';

export const requestLogin = (loginKind: LoginKind, payload: InputOf<typeof login>) =>
  withHumanCheck((proof) => sendEncrypted(loginKind === 'agent' ? agentLogin : login, { ...payload, ...proof }));

/**
 * `payload.remember` keeps the session across restarts. `savesForm` also saves the fields to prefill the next login.
 */
export async function submitLogin(loginKind: LoginKind, payload: InputOf<typeof login>, savesForm: boolean) {
  const { type = 'username', username, password, countryDialingCode = '', remember } = payload;
  const { hasPasskey, ...grant } = await sendWithRetryKey('login', ({ idempotencyKey }) =>
    requestLogin(loginKind, { ...payload, idempotencyKey }),
  );
  store.set(
    temporaryPasswordAtom,
    grant.firstTimeLogin && type === 'username' ? { token: grant.token, password } : undefined,
  );
  // Neither an SMS code nor a temporary password works twice.
  const keepsPassword = type === 'username' && settings.rememberPassword && !grant.firstTimeLogin && !hasPasskey;
  const form = {
    type: type === 'username' ? 'username' : 'sms',
    username: username.trim(),
    password: keepsPassword ? password : '',
    countryDialingCode,
  } as const;
  await finishLogin(grant, { remember, form: savesForm ? form : undefined });
  if (!hasPasskey) offerPasskey(type === 'username' ? password : undefined);
  // Choosing the new password removes the passkeys.
  else if (!grant.firstTimeLogin) await notePasskey();
}

import { agentLogin, login } from '#contract/login.ts';
import type { InputOf } from '#contract/call.ts';
import { sendSealed } from '#src/data/send-sealed.ts';
import { store } from '#src/lib/store.ts';
import { settings } from '#src/platform/settings.ts';
import { enter } from './enter.ts';
import { heldPasswordAtom } from './held-password.ts';

export type Door = 'member' | 'agent';

export async function submitLogin(door: Door, payload: InputOf<typeof login>) {
  const { type = 'username', username, password, countryDialingCode = '', remember } = payload;
  const grant = await sendSealed(door === 'agent' ? agentLogin : login, payload);
  store.set(
    heldPasswordAtom,
    grant.firstTimeLogin && type === 'username' ? { token: grant.token, password } : undefined,
  );
  // Neither an SMS code nor a temporary password works twice.
  const keepsPassword = type === 'username' && settings.rememberPassword && !grant.firstTimeLogin;
  await enter(grant, {
    remember,
    form: {
      type: type === 'username' ? 'username' : 'sms',
      username: username.trim(),
      password: keepsPassword ? password : '',
      countryDialingCode,
    },
  });
}

import {
  isValidPasswordLength,
  isValidUsername,
  normalizeUsername,
  PASSWORD_LENGTH,
  USERNAME_LENGTH,
} from '#contract/account-rules.ts';
import { AccountType } from '#contract/session.ts';
import type { Handlers } from '../http/handlers.ts';
import { Refusal } from '../http/refusal.ts';
import { startSession } from '../sessions/sessions.ts';
import { createMember } from './create-member.ts';
import { hashPassword, isCommonPassword } from './passwords.ts';

async function assertAcceptable(username: string, password: string, confirmPassword: string) {
  if (!isValidUsername(username)) {
    const { min, max } = USERNAME_LENGTH;
    throw new Refusal('register.username_invalid', `A username has ${min} to ${max} letters, digits or "_".`);
  }
  if (!isValidPasswordLength(password)) {
    const { min, max } = PASSWORD_LENGTH;
    throw new Refusal('register.password_length', `A password has ${min} to ${max} characters.`);
  }
  if (password !== confirmPassword) throw new Refusal('register.password_mismatch', 'The two passwords differ.');
  if (await isCommonPassword(password, PASSWORD_LENGTH.min)) {
    throw new Refusal('register.password_common', 'That password is among the most common ones.');
  }
}

export const memberHandlers = {
  async register({ username, password, confirmPassword, registerMethod, affiliateCode }, services) {
    await assertAcceptable(username, password, confirmPassword);
    const row = {
      username: normalizeUsername(username),
      passwordHash: await hashPassword(password),
      type: AccountType.member,
      registerMethod,
      affiliateCode,
      createdAt: services.now(),
    };
    const member = await createMember(services.db, row, services.config.wallet.welcomeCoins);
    if (!member) throw new Refusal('register.username_taken', 'That username is taken.');
    return startSession(services, member, false);
  },

  memberInfo: (_, { member }) => ({
    id: member.id,
    account: member.username,
    nickname: member.nickname,
    type: member.type,
    registerMethod: member.registerMethod,
  }),
} satisfies Partial<Handlers>;

import { eq } from 'drizzle-orm';
import { normalizeUsername } from '#contract/account-rules.ts';
import type { Handlers } from '../http/handlers.ts';
import { Refusal } from '../http/refusal.ts';
import { passwordMatches } from '../members/passwords.ts';
import { members } from '../members/tables.ts';
import { startSession } from './sessions.ts';
import { sessions } from './tables.ts';

export const sessionHandlers = {
  async login({ username, password, remember }, services) {
    const [member] = await services.db
      .select()
      .from(members)
      .where(eq(members.username, normalizeUsername(username)));
    if (!(await passwordMatches(password, member?.passwordHash)) || !member) {
      throw new Refusal('login.wrong_credentials', 'The username or the password is wrong.');
    }
    if (member.disabledAt) throw new Refusal('login.account_disabled', 'This account is disabled.');
    return startSession(services, member, remember);
  },

  async logout(_, { db, session }) {
    await db.delete(sessions).where(eq(sessions.id, session.id));
    return null;
  },
} satisfies Partial<Handlers>;

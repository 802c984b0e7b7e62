import { and, eq } from 'drizzle-orm';
import { normalizeUsername } from '#contract/identity/account-rules.ts';
import { UNKNOWN_ACTOR } from '#contract/staff/audit.ts';
import { passwordMatches } from '#server/identity/members/passwords.ts';
import { networkOf } from '#server/platform/http/address-ranges.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { assertBelow, increment } from '#server/platform/limits/counters.ts';
import { checkGuess } from '#server/platform/limits/guesses.ts';
import { isExempt } from '#server/platform/limits/limits.ts';
import { HOUR_MS, MINUTE_MS } from '#server/platform/time.ts';
import type { LoginContext, StaffInput } from '../calls/staff-handlers.ts';
import { staffLog } from '../tables.ts';
import { accountNamed, describeStaff, hasDemoLogin, isPresent } from './find-account.ts';
import { passkeySteps, staffPasskeysOf } from './passkeys.ts';
import { spendCode, wrongCode } from './second-factor.ts';
import { endStaffSession, openStaffSession } from './sessions.ts';
import { staffAccounts, type StaffAccount } from './tables.ts';

const MAX_GUESSES = 10;
const MAX_HOURLY_FAILURES_OF_ADDRESS = 100;

const wrongCredentials = () => new Refusal('login.wrong_credentials', 'The username or the password is wrong.');

const logEntry = ({ now, visit }: LoginContext, command: string, account?: StaffAccount, method?: string) => ({
  at: now(),
  actor: account?.username ?? UNKNOWN_ACTOR,
  staffId: account?.id,
  command,
  arguments: { address: visit.address, method },
  memberIds: [],
});

async function logged(context: LoginContext, account: StaffAccount | undefined, refusal: Refusal) {
  const entry = logEntry(context, 'login', account);
  await context.db.insert(staffLog).values({ ...entry, refusal: refusal.message, refusalCode: refusal.code });
  return refusal;
}

/** Guesses are counted by address, so that a stranger cannot lock the owner out. */
async function checkPassword(context: LoginContext, name: string, password: string) {
  const network = networkOf(context.visit.address);
  const failures = { key: ['staff-login-failures', network], windowMs: HOUR_MS };
  if (!isExempt(context)) await assertBelow(context, failures, MAX_HOURLY_FAILURES_OF_ADDRESS);

  const account = await accountNamed(context.db, name);
  const passwordHash = account?.isDemo && !context.isLocal ? null : account?.passwordHash;
  const guesses = { key: ['staff-password', name, network], windowMs: 15 * MINUTE_MS };
  const isRight = await checkGuess(context, guesses, MAX_GUESSES, () => passwordMatches(password, passwordHash));
  if (isRight && account) return account;
  await increment(context, failures);
  throw await logged(context, account, wrongCredentials());
}

/** Guesses are counted by account, since only someone who knows the password can make them. A new one starts afresh. */
async function checkCode(context: LoginContext, account: StaffAccount, code: string) {
  if (!code.trim()) {
    const passkey = (await staffPasskeysOf(context.db, account.id)).length > 0 || undefined;
    throw new Refusal('staff.code_required', 'Send the login again with a code.', { field: 'code', passkey });
  }
  const guesses = { key: ['staff-code', account.id, account.passwordHash ?? ''], windowMs: HOUR_MS };
  let method: string | undefined;
  await checkGuess(context, guesses, MAX_GUESSES, async () =>
    Boolean((method = await spendCode(context, account, code))),
  );
  if (!method) throw await logged(context, account, wrongCode());
  return method;
}

/** Replaces the browser's session, and logs that under `command`. `context.db` is a transaction. */
export async function startSession(context: LoginContext, account: StaffAccount, command: string, method?: string) {
  await endStaffSession(context, context.cookie.token ?? '');
  await context.db.insert(staffLog).values(logEntry(context, command, account, method));
  context.cookie.set(await openStaffSession(context, account.id));
}

function finishLogin(context: LoginContext, account: StaffAccount, method?: string) {
  return context.db.transaction(async (db) => {
    // The account may have been reset or removed while the password was being checked.
    const [unchanged] = await db
      .update(staffAccounts)
      .set({ lastLoginAt: context.now() })
      .where(
        and(eq(staffAccounts.id, account.id), eq(staffAccounts.passwordHash, account.passwordHash ?? ''), isPresent),
      )
      .returning();
    if (!unchanged) throw wrongCredentials();
    await startSession({ ...context, db }, unchanged, 'login', method);
    return describeStaff(unchanged);
  });
}

export async function logIn(context: LoginContext, { username, password, code }: StaffInput<'staffLogin'>) {
  const account = await checkPassword(context, normalizeUsername(username), password);
  return finishLogin(context, account, hasDemoLogin(account) ? undefined : await checkCode(context, account, code));
}

export async function startPasskeyLogin(context: LoginContext, input: StaffInput<'staffPasskeyLoginOptions'>) {
  const account = await checkPassword(context, normalizeUsername(input.username), input.password);
  return passkeySteps(context, account, ['login']).requestOptions(input.origin);
}

export async function logInWithPasskey(context: LoginContext, input: StaffInput<'staffPasskeyLogin'>) {
  const account = await checkPassword(context, normalizeUsername(input.username), input.password);
  try {
    await passkeySteps(context, account, ['login']).check(input);
  } catch (error) {
    throw error instanceof Refusal ? await logged(context, account, error) : error;
  }
  return finishLogin(context, account, 'passkey');
}

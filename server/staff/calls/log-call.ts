import type { StaffCall } from '#contract/staff/staff-call.ts';
import { asRefusalIfClosed } from '#server/identity/member-tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { UntypedHandler } from '#server/platform/http/route-call.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { eraseIfAboutClosed } from '../redact-log.ts';
import { staffLog } from '../tables.ts';
import type { OfficeContext } from './staff-handlers.ts';

export interface LogDetails {
  /** The members whom the call is about. Closing their accounts erases the entry's texts. */
  memberIds?: string[];
  /** Logged in place of the call's input, where that holds what must not be kept. */
  arguments?: object;
  before?: unknown;
  after?: unknown;
}

const SECRET_FIELD = /password|token|secret|otp|recovery/i;
const LONGEST_ARGUMENT = 500;

function loggedValue(value: unknown) {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > LONGEST_ARGUMENT ? `(${text.length} characters)` : text;
}

export const loggedArguments = (input: unknown) =>
  Object.fromEntries(
    Object.entries(input ?? {})
      .filter(([name, value]) => value !== undefined && !SECRET_FIELD.test(name))
      .map(([name, value]) => [name, loggedValue(value)]),
  );

/** PostgreSQL's JSON can hold neither NUL nor half of a surrogate pair. */
export const storable = <Value extends object>(value: Value) =>
  JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? part.replaceAll('\0', '\ufffd').replaceAll(/\p{Cs}/gu, '\ufffd') : part,
  ) as Value;

/** The functions that the office shares with the commands refuse in either way. */
function asRefusal(thrown: unknown) {
  const error = asRefusalIfClosed(thrown);
  if (error instanceof OperatorError) return new Refusal('staff.refused', [error.message, ...error.details].join(' '));
  if (error instanceof Refusal) return error;
  throw error;
}

/** Runs a staff call. A write and its entry in the log are one transaction, and a refusal is logged too. */
export function withStaffLog(call: StaffCall, handler: UntypedHandler): UntypedHandler {
  const isRead = call.method === 'GET';
  const isLogged = call.access === 'staff' && (call.logged ?? !isRead);
  return async (input, given) => {
    const context = given as OfficeContext;
    let logged: (typeof staffLog.$inferSelect)[] = [];
    async function log(db: Db, details: LogDetails & { refusal?: string; refusalCode?: string }) {
      if (!isLogged) return;
      logged = await db
        .insert(staffLog)
        .values({
          at: context.now(),
          actor: context.staff.username,
          staffId: context.staff.id,
          command: call.path.replace('/wps/staff/', ''),
          isRead,
          ...storable({ ...details, arguments: loggedArguments(context.log.arguments ?? input) }),
          memberIds: details.memberIds ?? [],
        })
        .returning();
    }
    async function run(db: Db) {
      const result = await handler(input, { ...context, db });
      await log(db, context.log);
      return result;
    }
    try {
      return await (isRead || call.slow ? run(context.db) : context.db.transaction(run));
    } catch (thrown) {
      const refusal = asRefusal(thrown);
      await log(context.db, { memberIds: context.log.memberIds, refusal: refusal.message, refusalCode: refusal.code });
      throw refusal;
    } finally {
      for (const entry of logged) await eraseIfAboutClosed(context, entry).catch(context.logError);
    }
  };
}

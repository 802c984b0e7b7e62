import * as v from 'valibot';
import { Refusal } from '#server/platform/http/refusal.ts';
import { asRefusalIfClosed } from '#server/identity/member-tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { everySecond } from '#server/platform/progress.ts';
import { applyOverrides } from '#server/site/settings/apply-overrides.ts';
import { readStoredSettings } from '#server/site/settings/stored-settings.ts';
import { parseInput, type StaffCommand, type StaffHost } from './command.ts';
import { STAFF_COMMANDS } from './commands.ts';
import { linkEntry } from './redact-log.ts';
import { staffLog } from './tables.ts';

export const StaffRequest = v.object({
  command: v.string(),
  actor: v.string(),
  /** The arguments as typed, by name. */
  values: v.record(v.string(), v.union([v.string(), v.boolean(), v.array(v.string())])),
});
export type StaffRequest = v.InferOutput<typeof StaffRequest>;

// A file may be large, so the log notes only its length.
const loggedArguments = (command: StaffCommand, values: StaffRequest['values']) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      command.arguments[name]?.kind === 'file'
        ? `(${String(value).length} characters)`
        : Array.isArray(value)
          ? value.join(', ')
          : value,
    ]),
  );

/** Runs a command. Its work and its line in the log are one transaction, and a refusal is logged too. */
export async function perform(
  host: StaffHost,
  { command: name, actor, values }: StaffRequest,
  report: (text: string) => void = () => {},
  signal = new AbortController().signal,
): Promise<unknown> {
  const command = STAFF_COMMANDS.find((row) => row.name === name);
  if (!command) throw new OperatorError(`The running gateway has no command "${name}". Restart it.`);
  const input = parseInput(command, values);
  const { isRead } = command;
  const entry = { at: host.now(), actor, command: name, isRead, arguments: loggedArguments(command, values) };
  const { config } = applyOverrides(host.config, await readStoredSettings(host.db));
  const context = { ...host, config, fileConfig: host.config, progress: everySecond(report), signal };
  const cleanUps: (() => Promise<void>)[] = [];
  let logged: (typeof staffLog.$inferSelect)[] = [];
  let stored;
  try {
    const onEnd = (cleanUp: () => Promise<void>) => void cleanUps.push(cleanUp);
    const prepared = await command.prepare?.(input, { ...context, onEnd });
    stored = await host.db.transaction(
      async (tx) => {
        const result = await command.run(input, { ...context, db: tx }, prepared);
        logged = await tx.insert(staffLog).values(entry).returning();
        return result;
      },
      command.snapshot ? { isolationLevel: 'repeatable read' } : undefined,
    );
  } catch (thrown) {
    const error = asRefusalIfClosed(thrown);
    if (!(error instanceof OperatorError || error instanceof Refusal)) throw error;
    logged = await host.db
      .insert(staffLog)
      .values({ ...entry, refusal: error.message })
      .returning();
    throw error instanceof Refusal ? new OperatorError(error.message) : error;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
    // The command's outcome stands if this fails, and a job links the entry later.
    for (const row of logged) await linkEntry(host, row).catch(() => {});
  }
  return command.finish ? command.finish(stored, context) : stored;
}

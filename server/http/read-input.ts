import type { Context } from 'hono';
import * as v from 'valibot';
import { hasBody, type Call } from '#contract/call.ts';
import { Refusal } from './refusal.ts';

async function readJson(c: Context): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await c.req.arrayBuffer()));
  } catch {
    throw new Refusal('request.invalid', 'The body is not valid UTF-8 JSON.');
  }
}

// A parameter that is present but empty means "not given".
const readQuery = (c: Context) => Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value !== ''));

// Valibot's message for a wrong type quotes the value, which may be a password.
function explain(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? 'The request';
  if (issue.input === undefined) return `${field} is missing.`;
  return `${field}: ${issue.kind === 'schema' ? `expected ${issue.expected}` : issue.message}.`;
}

export async function readInput(c: Context, call: Call): Promise<unknown> {
  const result = v.safeParse(call.input, hasBody(call) ? await readJson(c) : readQuery(c), { abortEarly: true });
  if (!result.success) throw new Refusal('request.invalid', explain(result.issues[0]));
  return result.output;
}

import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { ERASED_TEXT } from '#contract/staff/audit.ts';
import { ROLES } from '#office/shared/accounts/roles.ts';
import { formatTime } from '#office/shared/times.ts';

/** The fields whose texts are among `CHOICES`. In any other, such a word is what someone typed. */
const CHOSEN = new Set(['role', 'from', 'method', 'status', 'state', 'decision']);
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

const CHOICES = new Map<string, MessageDescriptor>([
  ...Object.entries(ROLES).map(([role, { name }]) => [role, name] as const),
  ['authenticator', msg`Authenticator app`],
  ['passkey', msg`Passkey`],
  ['recovery code', msg`Recovery code`],
  ['approved', msg`Approved`],
  ['cancelled', msg`Cancelled`],
  ['pending', msg`Pending`],
  ['posted', msg`Posted`],
  ['waiting', msg`Waiting`],
  ['rejected', msg`Rejected`],
  ['returned', msg`Asked for another try`],
  ['scheduled', msg`Scheduled`],
  ['withdrawn', msg`Withdrawn`],
]);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An adjustment's amounts are logged in minor units, and those of content in coins. */
export function fieldsOf(action: string, logged: unknown): Record<string, unknown> {
  if (!isRecord(logged)) return logged === null ? {} : { value: logged };
  const isMinorUnits = (name: string) => action.startsWith('adjustments/') && (name === 'amount' || name === 'balance');
  return Object.fromEntries(
    Object.entries(logged).map(([name, value]) => [
      name,
      isMinorUnits(name) && typeof value === 'number' ? formatCoins(value) : value,
    ]),
  );
}

function textOf(name: string, text: string) {
  if (text === ERASED_TEXT) return t`(erased)`;
  if (ISO_TIME.test(text) && !Number.isNaN(Date.parse(text))) return formatTime(text);
  const choice = CHOSEN.has(name) && CHOICES.get(text);
  return choice ? i18n._(choice) : text;
}

export function valueText(name: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? t`Yes` : t`No`;
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string' && value) return textOf(name, value);
  if (Array.isArray(value)) return value.map((item) => valueText(name, item)).join(', ');
  if (!isRecord(value)) return '—';
  return Object.entries(value)
    .map(([part, item]) => `${part}: ${valueText(part, item)}`)
    .join('; ');
}

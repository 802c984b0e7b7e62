import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { RECENT_BACKUP_HOURS, type CheckName, type ProblemOf, type ReadinessCheck } from '#contract/staff/setup.ts';
import { formatTime } from '#office/shared/times.ts';

export const CHECK_TITLES: Record<CheckName, MessageDescriptor> = {
  demo: msg`Demo`,
  games: msg`Games`,
  https: msg`HTTPS`,
  proxy: msg`Proxy trust`,
  terms: msg`Terms of use`,
  privacy: msg`Privacy notice`,
  recovery: msg`Account recovery`,
  contacts: msg`Contacts`,
  backup: msg`Backup`,
};

type Lines = { [Name in CheckName]: Record<'ok' | ProblemOf<Name>, string> };

function linesAbout(address: string, time: string): Lines {
  const hours = RECENT_BACKUP_HOURS;
  const policy = {
    ok: t`It is published.`,
    missing: t`There is no such article. Start from the template.`,
    hidden: t`Members cannot see the article. Publish it.`,
    unreviewed: t`It is an unreviewed template. Have it checked, and mark it as reviewed.`,
  };
  return {
    demo: {
      ok: t`It is off.`,
      on: t`The demo's accounts have a public password. Start the gateway with LANTERN_DEMO=0.`,
    },
    games: {
      ok: t`There are games to play.`,
      none: t`The site has no open game of its own. Add the bundled games, or import yours.`,
    },
    https: {
      ok: t`The site's address is ${address}.`,
      'no-address': t`Put a proxy with a certificate in front of the gateway, and set site.publicUrl or LANTERN_PUBLIC_URL to its https: address.`,
      plain: t`${address} is not HTTPS, so phones cannot install the app. Give it a certificate, and change the setting.`,
    },
    proxy: {
      ok: t`The gateway trusts ${address}.`,
      none: t`Set site.trustedProxies or LANTERN_TRUSTED_PROXIES to your proxy's address. Without it, all visitors share one address's limits.`,
      untrusted: t`Your request came through ${address}, which the gateway does not trust. Add it to site.trustedProxies.`,
      everyone: t`${address} lets any visitor forge an address. Keep only your proxy's address in site.trustedProxies.`,
    },
    terms: policy,
    privacy: policy,
    recovery: {
      ok: t`Members can reset a forgotten password.`,
      'no-service': t`Only staff can reset a password. Set mail.from and SMTP_URL, or sms and SMS_AUTH_TOKEN.`,
      'switched-off': t`Turn on password reset among the features.`,
    },
    contacts: { ok: t`Members can reach you.`, none: t`Members cannot reach you. Add a contact.` },
    backup: {
      ok: t`The last one is from ${time}.`,
      never: t`There is none. Run “lantern backup” with a file's name, and set backups.folder for a daily one.`,
      old: t`The last one, from ${time}, is over ${hours} hours old. Run “lantern backup”, and check the schedule.`,
    },
  };
}

/** What is so, or what to do. */
export function adviceOn({ name, problem, detail = '' }: ReadinessCheck) {
  const lines: Partial<Record<string, string>> = linesAbout(
    detail,
    name === 'backup' && detail ? formatTime(detail) : '',
  )[name];
  return lines[problem ?? 'ok'];
}

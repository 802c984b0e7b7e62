import { RECENT_BACKUP_HOURS, type CheckName, type ProblemOf, type ReadinessCheck } from '#contract/staff/setup.ts';

type Lines = { [Name in CheckName]: Record<'title' | 'ok' | ProblemOf<Name>, string> };

const IN_SETUP = 'in the back office, under Setup';

const policyLines = (title: string) => ({
  title,
  ok: 'Published.',
  missing: `There is no such article. Add it from a template ${IN_SETUP}, or with "lantern starter".`,
  hidden: 'Members cannot see the article. Publish it in the back office, under Help.',
  unreviewed: `It is an unreviewed template. Have it checked, and mark it as reviewed ${IN_SETUP}.`,
});

const linesAbout = (detail: string): Lines => ({
  demo: { title: 'Demo', ok: 'Off.', on: "The demo's accounts have a public password. Start with LANTERN_DEMO=0." },
  games: {
    title: 'Games',
    ok: 'There are games to play.',
    none: 'The site has no open game of its own. Run "lantern starter", or "lantern import games <file>".',
  },
  https: {
    title: 'HTTPS',
    ok: `The site's address is ${detail}.`,
    'no-address':
      'Put a proxy with a certificate in front of the gateway, and set site.publicUrl or LANTERN_PUBLIC_URL to its https: address.',
    plain: `${detail} is not HTTPS, so phones cannot install the app. Give it a certificate, and change the setting.`,
  },
  proxy: {
    title: 'Proxy trust',
    ok: `The gateway trusts ${detail}.`,
    none: "Set site.trustedProxies or LANTERN_TRUSTED_PROXIES to your proxy's address. Without it, all visitors share one address's limits.",
    untrusted: `Requests come through ${detail}. Add it to site.trustedProxies.`,
    everyone: `${detail} lets any visitor forge an address. Keep only your proxy's address in site.trustedProxies.`,
  },
  terms: policyLines('Terms'),
  privacy: policyLines('Privacy notice'),
  recovery: {
    title: 'Account recovery',
    ok: 'Members can reset a forgotten password.',
    'no-service': 'Only staff can reset a password. Set mail.from and SMTP_URL, or sms and SMS_AUTH_TOKEN.',
    'switched-off': 'Turn on password reset in the back office, under Settings and Features.',
  },
  contacts: {
    title: 'Contacts',
    ok: 'Members can reach you.',
    none: `Members cannot reach you. Add a contact ${IN_SETUP}.`,
  },
  backup: {
    title: 'Backup',
    ok: `The last one is from ${detail}.`,
    never: 'There is none. Run "lantern backup <file>", and set backups.folder for a daily one.',
    old: `The last one, from ${detail}, is over ${RECENT_BACKUP_HOURS} hours old. Run "lantern backup <file>", and check the schedule.`,
  },
});

/** A check in words for a terminal: what is so, or what to do. The office has its own, which are translated. */
export function withAdvice(check: ReadinessCheck) {
  const lines: Partial<Record<string, string>> & { title: string } = linesAbout(check.detail ?? '')[check.name];
  return { ...check, title: lines.title, advice: lines[check.problem ?? 'ok'] ?? '' };
}

import { subHours } from 'date-fns/subHours';
import { and, eq, isNull } from 'drizzle-orm';
import { RECENT_BACKUP_HOURS, type CheckName, type ProblemOf, type ReadinessCheck } from '#contract/staff/setup.ts';
import { games, vendors } from '#server/catalogue/tables.ts';
import { lastBackupAt } from '#server/platform/backup/last-backup.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { EventContext } from '#server/platform/events.ts';
import { addressMatcher } from '#server/platform/http/address-ranges.ts';
import { describeContacts } from '#server/site/service-contacts.ts';
import { hasDemoContent } from './demo-state.ts';
import { listPolicies } from './policies.ts';

const found = <Name extends CheckName>(
  name: Name,
  problem: ProblemOf<Name> | null,
  detail?: string,
): ReadinessCheck => ({ name, problem, detail });

async function checkGames(db: Db) {
  const [open] = await db
    .select({ nodeId: games.nodeId })
    .from(games)
    .innerJoin(vendors, eq(vendors.vassalage, games.vassalage))
    .where(and(eq(games.isDemo, false), eq(games.disabled, false), eq(vendors.disabled, false), isNull(games.leadsTo)))
    .limit(1);
  return found('games', open ? null : 'none');
}

function checkHttps({ site: { publicUrl, gatewayUrl } }: Config) {
  if (!publicUrl) return found('https', 'no-address');
  const plain = [publicUrl, gatewayUrl].find((url) => url && !/^https:/i.test(url));
  return found('https', plain ? 'plain' : null, plain ?? publicUrl);
}

function checkProxy({ site: { trustedProxies } }: Config, proxyAddress: string | undefined) {
  const everyone = trustedProxies.find((range) => /\/0+$/.test(range));
  if (everyone) return found('proxy', 'everyone', everyone);
  if (proxyAddress && !addressMatcher(trustedProxies)(proxyAddress)) return found('proxy', 'untrusted', proxyAddress);
  return trustedProxies.length > 0 ? found('proxy', null, trustedProxies.join(', ')) : found('proxy', 'none');
}

/** The settings are enough to tell, because the gateway does not start with a service that lacks its secret. */
function checkRecovery({ mail, sms, firebase, whitelabel }: Config) {
  const phone = sms ?? firebase;
  if (!mail && !phone) return found('recovery', 'no-service');
  const works = (mail && whitelabel.CHNGPASSMAIL3) || (phone && whitelabel.CHNGPASSVERIF3);
  return found('recovery', works ? null : 'switched-off');
}

async function checkBackup({ db, now }: EventContext) {
  const at = await lastBackupAt(db);
  if (!at) return found('backup', 'never');
  return found('backup', at < subHours(now(), RECENT_BACKUP_HOURS) ? 'old' : null, at.toISOString());
}

/** What a site needs before it opens. `proxyAddress` is that of a proxy through which the question came. */
export async function checkReadiness(context: EventContext, proxyAddress?: string): Promise<ReadinessCheck[]> {
  const { db, config } = context;
  return [
    found('demo', (await hasDemoContent(db)) ? 'on' : null),
    await checkGames(db),
    checkHttps(config),
    checkProxy(config, proxyAddress),
    ...(await listPolicies(context)).map(({ tag, state }) => found(tag, state === 'ready' ? null : state)),
    checkRecovery(config),
    found('contacts', describeContacts(config).customerService.length > 0 ? null : 'none'),
    await checkBackup(context),
  ];
}

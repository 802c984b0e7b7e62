import { getTableName, sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { memberData } from '#server/cli/modules.ts';
import { rowsOf } from '#server/platform/db/raw-rows.ts';
import { PASSWORD } from '#tests/support/gateway/site.ts';
import { newPlayer, shareVendorSite, site } from '#tests/support/gateway/vendor.ts';

shareVendorSite();

const nameOf = ({ table }) => (typeof table === 'string' ? table : getTableName(table));
const namesFrom = async (query) => (await rowsOf<{ name: string }>(site.db, query)).map(({ name }) => name);

const NAMES_A_MEMBER =
  '(^|_)(member|player|user|account|agent|referrer)_ids?$|(^|_)(username|nickname|email|mobile|phone)$';

/**
 * Tables of people, tables with a column that names a member, and those that refer to either, at any distance. A staff
 * account's username is not a member's.
 */
const tablesNamingMembers = () =>
  namesFrom(sql`
    with recursive naming (id) as (
      select attrelid from pg_attribute join pg_class on pg_class.oid = attrelid
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
        and (attname ~ ${NAMES_A_MEMBER} or relname ~ '(^|_)(members|players|users)$')
        and (relname, attname) <> ('staff_accounts', 'username')
      union
      select conrelid from pg_constraint join naming on confrelid = naming.id
    )
    select id::regclass::text as name from naming order by 1`);

const unregistered = async () => (await tablesNamingMembers()).filter((name) => !memberData.map(nameOf).includes(name));

test('a module has said, in its member-data.ts, what happens to each table that names a member', async () => {
  expect(await unregistered()).toEqual([]);
});

test.each([
  ['a foreign key to the members', 'owner uuid references members'],
  ['a foreign key to a row of theirs', 'message bigint references chat_messages'],
  ["a foreign key to the studio's players", 'who text references studio_players'],
  ['an id without a foreign key', 'winner_member_id uuid'],
  ['a contact', 'email text'],
])('a new table with %s is found', async (_, column) => {
  await site.db.execute(sql.raw(`create table newcomer (${column})`));
  onTestFinished(async () => {
    await site.db.execute(sql`drop table newcomer`);
  });
  expect(await unregistered()).toEqual(['newcomer']);
});

test('each registered table exists and is listed once, and so is each part of the export', async () => {
  const tables = await namesFrom(sql`select tablename as name from pg_tables where schemaname = 'public'`);
  const registered = memberData.map(nameOf);
  expect(tables.filter((name) => registered.includes(name)).toSorted()).toEqual(registered.toSorted());
  const parts = memberData.flatMap((entry) => ('as' in entry.export ? [entry.export.as] : []));
  expect([...new Set(parts)]).toEqual(parts);
});

test('a trigger refuses new rows for a closed account, except where a round must still settle', async () => {
  const unguarded = await namesFrom(sql`
    select distinct conrelid::regclass::text as name from pg_constraint
    where confrelid = 'members'::regclass and conrelid <> confrelid
      and not exists (select from pg_trigger where tgrelid = conrelid and tgfoid = 'refuse_erased_member'::regproc)`);
  expect(unguarded.toSorted()).toEqual([
    'game_rounds',
    'ledger_entries',
    'play_days',
    'provider_transactions',
    'wallets',
    'wins',
  ]);
});

test('the export has the parts and the profile fields that release 0.1.0 gave', async () => {
  const data = await (await newPlayer()).read('exportAccount', { password: PASSWORD });
  const parts = `exportedAt profile balance devices socialAccounts saferPlay games promotions rewards rebates inbox chat
    announcementsRead contracts contractPayments pictures`;
  const fields = `id username nickname headIcon mobile mobileProved email birthday details type registerMethod
    registerUrl registerDomain referrerId agentCode affiliateCode isDemo disabledAt closedAt createdAt`;
  const laterParts = [
    'passkeys',
    'tickets',
    'raffleEntries',
    'rafflePrizes',
    'visits',
    'pushDevices',
    'pushTopics',
    'pushConsents',
  ];
  expect(Object.keys(data).toSorted()).toEqual([...parts.split(/\s+/), ...laterParts].toSorted());
  expect(Object.keys(data.profile)).toEqual(fields.split(/\s+/));
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calls, staffCalls } from '#contract/calls.ts';
import { hasBody } from '#contract/core/call.ts';
import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';
import { jsonSchemaOf } from '#server/platform/openapi/json-schema.ts';
import { outcome, useSites } from '#tests/support/gateway/account-sites.ts';
import { dump } from '#tests/support/gateway/dump.ts';
import { malformedInputs } from '#tests/support/gateway/malformed.ts';
import { newStaff } from '#tests/support/gateway/office.ts';

const sites = useSites();

// What each role may do, written apart from the contract. A path stands for itself and for those under it.
const OWN = ['session', 'logout', 'me'];
const CONTENT = ['content', 'pictures', 'imports', 'promotions', 'promotion-tabs', 'announcements', 'banners', 'help'];
const ALLOWED = {
  support: {
    uses: [...OWN, 'members', 'member', 'rounds', 'adjustments', 'support', 'applications', 'messages', 'tickets/give'],
    reads: ['overview', 'tickets/types'],
    except: [
      'member/erase',
      'member/make-agent',
      'adjustments/approve',
      'adjustments/reject',
      'messages/to-segment',
      'messages/reach',
      'tickets/types/read',
    ],
  },
  marketing: {
    uses: [...OWN, ...CONTENT, 'games', 'tickets', 'raffles', 'missions', 'messages', 'applications'],
    reads: ['overview', 'reports'],
    except: [],
  },
  analyst: { uses: OWN, reads: ['overview', 'reports', 'app-health'], except: [] },
};

const table = Object.values(staffCalls);
const pathOf = (call) => call.path.replace('/wps/staff/', '');
const isUnder = (call, paths) => paths.some((path) => `${pathOf(call)}/`.startsWith(`${path}/`));
const needsSession = (call) => !isUnder(call, ['login', 'invite']);

function isAllowed(role, call) {
  if (role === 'admin') return true;
  const { uses, reads, except } = ALLOWED[role];
  return !isUnder(call, except) && (isUnder(call, uses) || (call.method === 'GET' && isUnder(call, reads)));
}

const cookie = (token) => ({ Cookie: `${STAFF_COOKIE}=${token}` });

/** The input is empty. Access is checked before the input, so any other refusal shows that the caller was let in. */
async function outcomes(chosen, headers) {
  const found = {};
  for (const call of chosen.toSorted(
    (a, b) => Number(a === staffCalls.staffLogout) - Number(b === staffCalls.staffLogout),
  )) {
    const body = call.multipart ? new FormData() : '{}';
    const response = await fetch(sites.main.url + call.path, {
      method: call.method,
      headers,
      ...(hasBody(call) && { body }),
    });
    const code = outcome(await response.json());
    const isKeptOut = /^(session\.|server\.|staff\.(role_refused|cross_site)|request\.not_found)/.test(code);
    found[`${call.method} ${pathOf(call)}`] = isKeptOut ? code : 'let in';
  }
  return found;
}

const expected = (chosen, outcomeFor) =>
  Object.fromEntries(chosen.map((call) => [`${call.method} ${pathOf(call)}`, outcomeFor(call)]));

test.each(['admin', 'support', 'marketing', 'analyst'])(
  'the role %s can make its own calls, and no others',
  async (role) => {
    const { token } = await newStaff(sites.main, role);
    expect(await outcomes(table, cookie(token))).toEqual(
      expected(table, (call) => (!needsSession(call) || isAllowed(role, call) ? 'let in' : 'staff.role_refused')),
    );
  },
);

describe('only the login and the invitation are open', () => {
  const keptOutWith = (code) => expected(table, (call) => (needsSession(call) ? code : 'let in'));

  test('to a stranger', async () => {
    expect(await outcomes(table, {})).toEqual(keptOutWith('session.required'));
  });

  test("to a member, wherever the member's token is put", async () => {
    const { token } = await sites.main.newMember();
    expect(await outcomes(table, { Authorization: `Bearer ${token}` })).toEqual(keptOutWith('session.required'));
    expect(await outcomes(table, cookie(token))).toEqual(keptOutWith('session.expired'));
  });
});

test("another site cannot use an admin's cookie, and changes nothing", async () => {
  const { token } = await newStaff(sites.main);
  const before = await dump(sites.main.db);
  for (const from of [
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'https://other.example' },
  ]) {
    expect(await outcomes(table, { ...cookie(token), ...from })).toEqual(expected(table, () => 'staff.cross_site'));
  }
  expect(await dump(sites.main.db)).toEqual(before);
});

test("a staff session is no member's session, and no other call is under /wps/staff/", async () => {
  const { token } = await newStaff(sites.main);
  expect(outcome(await sites.main.call('memberInfo', {}, { token, headers: cookie(token) }))).toBe('session.expired');
  expect(Object.values(calls).filter(({ path, access }) => `${path} ${access}`.includes('staff'))).toEqual([]);
});

test('seeded malformed input never gives a 500', async () => {
  const admin = await newStaff(sites.main);
  const failures = [];
  for (const [name, call] of Object.entries(staffCalls)) {
    const schema = jsonSchemaOf(call.input);
    if (call.multipart || !schema.properties) continue;
    const numRuns = Number(process.env.INPUTS_PER_FIELD ?? 2) * Object.keys(schema.properties).length;
    for (const input of fc.sample(malformedInputs(schema), { seed: 7, numRuns })) {
      const code = outcome(await admin.call(name, input));
      if (/^(server|session)\./.test(code)) failures.push([name, input, String(sites.main.errors.pop()?.cause)]);
    }
  }
  expect(failures).toEqual([]);
});

import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_PASSKEYS } from '#contract/identity/webauthn.ts';
import { members } from '#server/identity/members/tables.ts';
import { passkeys } from '#server/identity/passkeys/tables.ts';
import { socialIdentities } from '#server/identity/social/tables.ts';
import { staffLog } from '#server/staff/tables.ts';
import { concurrentOutcomes, MINUTE, outcomeOf, useSites } from '#tests/support/gateway/account-sites.ts';
import { acceptInvitation, sessionIn, staffCall, totpCode } from '#tests/support/gateway/office.ts';
import { addPasskey, byName, newPasskey } from '#tests/support/gateway/passkeys.ts';
import { gatewayClient, PASSWORD, temporaryPasswordIn, uniqueMobile, uniqueName } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

const sites = useSites();
const NEW_PASSWORD = 'kites over the river';
let origin, lobby;

beforeAll(() => {
  origin = byName(sites.main.url);
  lobby = gatewayClient(origin);
});

async function withPasskey(account = sites.main.newMember()) {
  const member = await account;
  const call = (name, input = {}) => lobby.call(name, input, { token: member.token });
  const passkey = await addPasskey(lobby, member, origin);
  async function confirmation(used = passkey) {
    const options = (await call('confirmWithPasskeyOptions', { origin })).value;
    return (await call('confirmWithPasskey', used.get(options))).value?.confirmation;
  }
  return { ...member, call, passkey, confirmation };
}

const signed = async (passkey, how = {}) =>
  passkey.get((await lobby.call('passkeyLoginOptions', { origin })).value, how);
const logIn = async (passkey, how = {}) => lobby.call('passkeyLogin', await signed(passkey, how));

async function dropPassword({ username }) {
  const isThis = eq(members.username, username);
  return (await sites.main.db.update(members).set({ passwordHash: null }).where(isThis).returning())[0].id;
}

describe('a login', () => {
  test('works once for each challenge, and for 10 minutes', async () => {
    const { passkey, username } = await withPasskey();
    const assertion = await signed(passkey);
    expect(await concurrentOutcomes(2, () => lobby.call('passkeyLogin', assertion))).toEqual(['ok', 'passkey.expired']);
    const { token } = (await logIn(passkey)).value;
    expect((await lobby.call('memberInfo', {}, { token })).value.account).toBe(username);
    const late = await signed(passkey);
    sites.main.advanceClock(10 * MINUTE);
    expect(await outcomeOf(lobby.call('passkeyLogin', late))).toBe('passkey.expired');
  });

  test('needs this origin, a verified user, the right key, a login challenge and a counter that rises', async () => {
    const { passkey, call } = await withPasskey();
    for (const how of [{ at: 'https://other.example' }, { at: 'http://localhost:1' }, { verified: false }]) {
      expect(await outcomeOf(logIn(passkey, how))).toBe('passkey.refused');
    }
    const stranger = await signed(newPasskey(origin));
    expect(await outcomeOf(lobby.call('passkeyLogin', stranger))).toBe('passkey.unknown');
    expect(await outcomeOf(lobby.call('passkeyLogin', { ...stranger, credentialId: passkey.id }))).toBe(
      'passkey.refused',
    );
    const forConfirming = passkey.get((await call('confirmWithPasskeyOptions', { origin })).value);
    expect(await outcomeOf(lobby.call('passkeyLogin', forConfirming))).toBe('passkey.expired');
    expect(await outcomeOf(logIn(passkey, { counter: 5 }))).toBe('ok');
    expect(await outcomeOf(logIn(passkey, { counter: 5 }))).toBe('passkey.refused');
  });

  test('opens one session when its answer is lost', async () => {
    const { passkey, call } = await withPasskey();
    const attemptKey = randomUUID();
    const attempt = async () => lobby.call('passkeyLogin', { ...(await signed(passkey)), attemptKey });
    await attempt();
    expect(await outcomeOf(lobby.call('memberInfo', {}, (await attempt()).value))).toBe('ok');
    expect((await call('securityInfo')).value.devices).toHaveLength(2);
  });

  test('needs no captcha after wrong passwords, and is refused to a disabled account', async () => {
    const { passkey, username, password } = await withPasskey();
    expect((await lobby.call('login', { username, password })).value.hasPasskey).toBe(true);
    for (let tries = 0; tries < 3; tries++) await lobby.call('login', { username, password: 'wrong' });
    expect(await outcomeOf(logIn(passkey))).toBe('ok');
    await asStaff(sites.main, 'members disable', { member: username });
    expect(await outcomeOf(logIn(passkey))).toBe('login.account_disabled');
    await asStaff(sites.main, 'members enable', { member: username });
    expect(await outcomeOf(logIn(passkey))).toBe('ok');
  });
});

test("passkeys work at the app's addresses, the office has its own, and an IP address has none", async () => {
  const [app, www, mirror] = ['https://play.example', 'https://www.play.example', 'https://mirror.example'];
  const site = await sites.replica({
    site: { publicUrl: app, gatewayUrl: 'https://api.example', domains: [www, mirror] },
    office: { host: 'localhost' },
  });
  const hostAt = async (at, gateway = site) => (await gateway.call('passkeyLoginOptions', { origin: at })).value?.rpId;
  const hosts = await Promise.all([app, www, mirror].map((at) => hostAt(at)));
  expect(hosts).toEqual(['play.example', 'play.example', 'mirror.example']);
  for (const at of ['https://api.example', 'http://play.example', 'https://x.play.example', byName(site.url)]) {
    expect(await hostAt(at), at).toBeUndefined();
  }
  expect(await hostAt(sites.main.url, sites.main)).toBeUndefined();

  const passkey = await addPasskey(site, await site.newMember(), app);
  const logInAt = async (at) =>
    site.call('passkeyLogin', passkey.get((await site.call('passkeyLoginOptions', { origin: at })).value, { at }));
  expect([await outcomeOf(logInAt(www)), await outcomeOf(logInAt(mirror))]).toEqual(['ok', 'passkey.refused']);

  const { link } = await asStaff(sites.main, 'staff invite', { name: uniqueName(), role: 'support' });
  const inOffice = (at) =>
    staffCall(byName(site.url), 'staffInvitationPasskeyOptions', {
      token: link.split('#')[1],
      password: PASSWORD,
      origin: at,
    });
  expect((await inOffice('https://localhost')).value.rp.id).toBe('localhost');
  expect(await outcomeOf(inOffice(app))).toBe('passkey.wrong_address');
});

describe('a member', () => {
  test('adds one with the password, once however often it is sent, and names it', async () => {
    const { call, password, passkey: first } = await withPasskey();
    expect(await outcomeOf(call('addPasskeyOptions', { origin }))).toBe('modify.old.wrong');
    const options = (await call('addPasskeyOptions', { origin, password })).value;
    expect(options.excludeCredentials.map(({ id }) => id)).toEqual([first.id]);
    const passkey = newPasskey(origin);
    for (const how of [{ at: 'https://other.example' }, { verified: false }]) {
      expect(await outcomeOf(call('addPasskey', passkey.create(options, how)))).toBe('passkey.refused');
    }
    const made = passkey.create(options);
    expect(await outcomeOf(lobby.call('addPasskey', made, await sites.main.newMember()))).toBe('passkey.expired');
    expect(await concurrentOutcomes(2, () => call('addPasskey', made))).toEqual(['ok', 'ok']);
    expect(await outcomeOf(call('addPasskey', newPasskey(origin).create(options)))).toBe('passkey.expired');
    await call('renamePasskey', { id: passkey.id, name: ' มือถือ ' });
    expect((await call('passkeyList')).value.passkeys.map(({ name }) => name)).toEqual(['', 'มือถือ']);

    const [row] = await sites.main.db.select().from(passkeys).where(eq(passkeys.id, passkey.id));
    await sites.main.db
      .insert(passkeys)
      .values(Array.from({ length: MAX_PASSKEYS - 2 }, () => ({ ...row, id: randomUUID() })));
    expect(await outcomeOf(call('addPasskeyOptions', { origin, password }))).toBe('passkey.too_many');
  });

  test('uses it in place of the password, in that session and for 10 minutes', async () => {
    const [member, other] = [await withPasskey(), await withPasskey()];
    expect(await member.confirmation(other.passkey)).toBeUndefined();
    const password = await member.confirmation();
    expect(await outcomeOf(member.call('setPaymentPassword', { password, paymentPassword: '246810' }))).toBe('ok');
    expect((await member.call('exportAccount', { password })).value.passkeys).toHaveLength(1);
    const elsewhere = (await logIn(member.passkey)).value;
    expect(await outcomeOf(lobby.call('exportAccount', { password }, elsewhere))).toBe('passkey.expired');
    expect(await outcomeOf(lobby.call('login', { username: member.username, password }))).toBe(
      'login.wrong_credentials',
    );
    const change = { oldPassword: password, newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD };
    expect(await outcomeOf(member.call('changePassword', change))).toBe('ok');
    sites.main.advanceClock(10 * MINUTE);
    expect(await outcomeOf(member.call('closeAccount', { password }))).toBe('passkey.expired');
    expect(await outcomeOf(member.call('closeAccount', { password: await member.confirmation() }))).toBe('ok');
    expect(await outcomeOf(logIn(member.passkey))).toBe('passkey.unknown');
  });

  test('with no password can unlink a social account, but never remove the last way in', async () => {
    const member = await withPasskey();
    const second = await addPasskey(lobby, member, origin);
    const identity = { provider: 'line' as const, subject: randomUUID(), memberId: await dropPassword(member) };
    await sites.main.db.insert(socialIdentities).values(identity);
    expect(await outcomeOf(member.call('unlinkSocial', { provider: 'line' }))).toBe('ok');
    sites.main.advanceClock(10 * MINUTE);
    expect(await outcomeOf(member.call('removePasskey', { id: second.id }))).toBe('modify.login_again');
    const password = await member.confirmation();
    const remove = (index) => member.call('removePasskey', { id: [member.passkey, second][index].id, password });
    expect(await concurrentOutcomes(2, remove)).toEqual(['ok', 'security.last_way_in']);
  });

  test('loses them in a reset by phone, by email or by staff, but not when a stranger only asks for one', async () => {
    const [mobileNum, email] = [uniqueMobile(), `${uniqueName()}@example.com`];
    const byPhone = await withPasskey(sites.main.newMobileMember({ mobileNum }));
    const verificationCode = await sites.main.smsCode(mobileNum, 'reset');
    await lobby.call('resetByPhone', { mobileNum, verificationCode, newPassword: NEW_PASSWORD });

    const byEmail = await withPasskey(sites.main.newMember({ email }));
    await lobby.call('resetByEmail', { username: byEmail.username, email });
    expect(await outcomeOf(logIn(byEmail.passkey))).toBe('ok');
    const oldPassword = temporaryPasswordIn(sites.main.lastMessageTo(email));
    const session = (await lobby.call('login', { username: byEmail.username, password: oldPassword })).value;
    await lobby.call(
      'changePassword',
      { oldPassword, newPassword: NEW_PASSWORD, confirmNewPassword: NEW_PASSWORD },
      session,
    );

    const byStaff = await withPasskey();
    await asStaff(sites.main, 'members reset-password', { member: byStaff.username });
    for (const { passkey } of [byPhone, byEmail, byStaff])
      expect(await outcomeOf(logIn(passkey))).toBe('passkey.unknown');
  });
});

describe('staff', () => {
  const invite = () => asStaff(sites.main, 'staff invite', { name: uniqueName(), role: 'support' });
  const call = (name, input, token = '') => staffCall(origin, name, { origin, ...input }, { token });
  const signedBy = async (passkey, credentials) =>
    passkey.get((await call('staffPasskeyLoginOptions', credentials)).value);

  test('use a passkey in place of the code and of the password asked again, until they are reset', async () => {
    const { username, password, token, key } = await acceptInvitation(sites.main, await invite());
    const credentials = { username, password };
    const passkey = newPasskey(origin);
    expect(await outcomeOf(call('staffAddPasskeyOptions', { password: 'wrong' }, token))).toBe('modify.old.wrong');
    await call(
      'staffAddPasskey',
      passkey.create((await call('staffAddPasskeyOptions', { password }, token)).value),
      token,
    );
    expect(await call('staffLogin', credentials)).toMatchObject({
      errorCode: 'staff.code_required',
      value: { passkey: true },
    });

    const assertion = await signedBy(passkey, credentials);
    const send = (change = {}) => outcomeOf(call('staffPasskeyLogin', { ...credentials, ...assertion, ...change }));
    expect([await send({ password: '' }), await send(), await send()]).toEqual([
      'login.wrong_credentials',
      'ok',
      'passkey.expired',
    ]);
    expect(await outcomeOf(logIn(passkey))).toBe('passkey.unknown');
    expect(await outcomeOf(call('staffLogin', { ...credentials, code: totpCode(sites.main, key, 1) }))).toBe('ok');

    const options = (await call('staffConfirmWithPasskeyOptions', {}, token)).value;
    const { confirmation } = (await call('staffConfirmWithPasskey', passkey.get(options), token)).value;
    expect(await outcomeOf(call('staffRenewRecoveryCodes', { password: confirmation }, token))).toBe('ok');
    const log = await sites.main.db.select().from(staffLog).where(eq(staffLog.actor, username));
    expect(log).toContainEqual(expect.objectContaining({ arguments: expect.objectContaining({ method: 'passkey' }) }));
    expect(JSON.stringify(log)).not.toContain(confirmation);

    await acceptInvitation(sites.main, await asStaff(sites.main, 'staff reset', { name: username }));
    expect(await outcomeOf(call('staffPasskeyLoginOptions', credentials))).toBe('passkey.unknown');
  });

  test('can join with a passkey and no authenticator, and must then keep one', async () => {
    const { username, link } = await invite();
    const [joining, credentials] = [
      { token: link.split('#')[1], password: PASSWORD },
      { username, password: PASSWORD },
    ];
    const passkey = newPasskey(origin);
    const options = (await call('staffInvitationPasskeyOptions', joining)).value;
    const accept = (how = {}) =>
      call('staffAcceptInvitationWithPasskey', { ...joining, ...passkey.create(options, how) });
    expect(await outcomeOf(accept({ verified: false }))).toBe('passkey.refused');
    const joined = await accept();
    expect(await outcomeOf(call('staffLogin', credentials))).toBe('staff.code_required');
    expect(await outcomeOf(call('staffLogin', { ...credentials, code: '123456' }))).toBe('staff.code_wrong');
    expect(await outcomeOf(call('staffLogin', { ...credentials, code: joined.value.recoveryCodes[0] }))).toBe('ok');
    expect(
      await outcomeOf(call('staffPasskeyLogin', { ...credentials, ...(await signedBy(passkey, credentials)) })),
    ).toBe('ok');
    const removal = call('staffRemovePasskey', { id: passkey.id, password: PASSWORD }, sessionIn(joined));
    expect(await outcomeOf(removal)).toBe('security.last_way_in');
  });
});

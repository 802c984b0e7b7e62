import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calls } from '#contract/calls.ts';
import { hasBody, needsSession } from '#contract/core/call.ts';
import { jsonSchemaOf } from '#server/platform/openapi/json-schema.ts';
import { outcome } from '#tests/support/gateway/account-sites.ts';
import { dump } from '#tests/support/gateway/dump.ts';
import { BROKEN_BODIES, malformedInputs } from '#tests/support/gateway/malformed.ts';
import { addPasskey, byName } from '#tests/support/gateway/passkeys.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { sendApplication, blankImage, pictureFile } from '#tests/support/gateway/uploads.ts';
import { newPlayer, shareVendorSite, callAsVendor, site, staff } from '#tests/support/gateway/vendor.ts';

const SEED = 7;
const INPUTS_PER_FIELD = Number(process.env.INPUTS_PER_FIELD ?? 4);

shareVendorSite();

const table = Object.entries(calls);
const where = (holds) => table.filter(([, call]) => holds(call)).map(([name]) => name);
const fieldsOf = (name) => Object.keys(jsonSchemaOf(calls[name].input).properties ?? {});

async function newAgent() {
  const member = await newPlayer();
  await staff('members make-agent', { member: member.username });
  const { token } = (await site.call('agentLogin', member)).value;
  return { ...member, token, call: (name, input = {}) => site.call(name, input, { token }) };
}

async function expectRefused(names, caller, code) {
  expect(names).not.toEqual([]);
  const outcomes = await Promise.all(names.map(async (name) => [name, outcome(await site.call(name, {}, caller))]));
  expect(outcomes).toEqual(names.map((name) => [name, code]));
}

test('each protected call refuses a missing token, an invalid token and the wrong role', async () => {
  const [member, trial] = [await site.newMember(), (await site.call('startTrial')).value];
  await expectRefused(where(needsSession), {}, 'session.required');
  await expectRefused(where(needsSession), { token: 'made-up' }, 'session.expired');
  await expectRefused(where(needsSession), { token: (await member.launch()).gameToken }, 'session.expired');
  await expectRefused(
    where(({ access }) => access === 'registered'),
    trial,
    'access.trial_refused',
  );
  for (const caller of [member, trial]) {
    await expectRefused(
      where(({ access }) => access === 'agent'),
      caller,
      'access.agents_only',
    );
  }
  await expectRefused(
    where(({ access }) => access === 'vendor'),
    member,
    'wallet.bad_signature',
  );
});

test("using another member's ids reveals nothing and changes nothing", async () => {
  const victim = await newPlayer();
  await victim.round(100);
  const [{ id: round }] = (await victim.read('gameRecord')).rounds;
  const { promotions } = (await site.call('promotionList')).value;
  const withPhoto = promotions.find(({ imageRequired }) => imageRequired === 'Y').id;
  const application = await sendApplication(site, victim, withPhoto, {
    remarks: 'Mine',
    pictures: [pictureFile(await blankImage().jpeg().toBuffer())],
  });
  await staff('support reply', { member: victim.username, message: 'Secret' });
  const [reply] = (await victim.read('chatThread')).messages;
  const [agent, stranger] = [await newAgent(), await newAgent()];
  await staff('inbox send', { member: agent.username, title: 'Secret', message: 'Secret' });
  const contract = await staff('contracts offer', { agent: agent.username, kind: 'salary', tiers: '1:1:1' });
  const [{ id: message }] = (await agent.call('inboxList')).value.messages;
  const [{ id: device }] = (await victim.read('securityInfo')).devices;
  const passkey = await addPasskey(gatewayClient(byName(site.url)), victim, byName(site.url));
  const ticket = await staff('tickets give', { member: victim.username, type: 'lucky-wheel' });

  const attempts = {
    spendTicket: [{ id: ticket.id, clientSeed: '0'.repeat(16) }, 'ticket.not_found'],
    roundReceipt: [{ id: round }, 'record.not_found'],
    revealSeed: [{ id: round }, 'record.not_found'],
    applicationPicture: [{ id: application.value.pictureIds[0] }, 'reward.picture_not_found'],
    answerContract: [{ id: contract.id, accept: true }, 'contract.not_open'],
    markInboxRead: [{ id: message, andOlder: true }, 'ok'],
    deleteInboxMessage: [{ id: message }, 'ok'],
    markChatRead: [{ upTo: reply.id }, 'ok'],
    renamePasskey: [{ id: passkey.id, name: 'Mine' }, 'passkey.unknown'],
    removePasskey: [{ id: passkey.id, password: stranger.password }, 'ok'],
    logOutDevice: [{ id: device }, 'ok'],
  };
  // A new call that takes an id fails here until it is added to `attempts`. A reward's id is a kind, not a member's
  // row.
  const takesId = where(needsSession).filter((name) => fieldsOf(name).some((field) => /^(id|upTo)$/.test(field)));
  expect(new Set(takesId)).toEqual(new Set([...Object.keys(attempts), 'claimReward']));

  // Rate limits are left out, because each attempt counts against the stranger's own.
  const rows = async () => ({ ...(await dump(site.db)), rate_limits: [] });
  const before = await rows();
  for (const [name, [input, expected]] of Object.entries(attempts)) {
    const answer = await stranger.call(name, input);
    expect([name, outcome(answer)]).toEqual([name, expected]);
    expect(JSON.stringify(answer.value ?? null)).not.toContain('Secret');
  }
  expect(await rows()).toEqual(before);
});

test('seeded malformed input never gives a 500', async () => {
  const agent = await newAgent();
  const ending = ['logout', 'logOutDevice', 'takeBreak'];
  const failures = [];
  for (const [name, call] of table.toSorted(([a], [b]) => ending.indexOf(a) - ending.indexOf(b))) {
    const caller = ending.includes(name) ? await site.newMember() : agent;
    const numRuns = INPUTS_PER_FIELD * fieldsOf(name).length;
    for (const input of fc.sample(malformedInputs(jsonSchemaOf(call.input)), { seed: SEED, numRuns })) {
      const options = { token: caller.token, language: typeof input.language === 'string' ? input.language : 'en' };
      const answer = await (call.access === 'vendor' ? callAsVendor(name, input) : site.call(name, input, options));
      if (answer.errorCode === 'server.error' || (answer.errorCode === 'session.expired' && !ending.includes(name)))
        failures.push([name, input, answer.errorCode]);
    }
    for (const body of hasBody(call) ? BROKEN_BODIES : []) {
      const headers = { Authorization: `Bearer ${caller.token}` };
      const response = await fetch(site.url + call.path, { method: call.method, headers, body });
      if ((await response.json()).errorCode === 'server.error') failures.push([name, String(body).slice(0, 20)]);
    }
  }
  expect(failures).toEqual([]);
});

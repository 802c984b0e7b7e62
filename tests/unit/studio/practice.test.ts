import { expect, test } from 'vitest';
import { createPracticeStudio } from '#studio/page/offline/practice-studio.ts';
import { fairFloats } from '#studio/server/fairness.ts';
import { recordPicks } from '#studio/shared/picks.ts';
import { FREE_CREDIT, STAKES } from '#studio/shared/protocol.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { ABANDON_AFTER_MS, payoutOf } from '#studio/shared/rules.ts';
import { finishingActions, playSolo } from '#studio/shared/solo-round.ts';

const floats = () => fairFloats({ serverSeed: 'practice', clientSeed: 'test', nonce: 0 });
const keyOf = (number) => String(number).padStart(16, '0');

function practise(rules) {
  const clock = { time: 0 };
  const title = { gameId: 'title', rulesId: 'rules' };
  return { clock, studio: createPracticeStudio({ title, brand: {}, rules, random: floats(), now: () => clock.time }) };
}

/** One hidden die, and a second if the player asks for it. It pays their sum. */
const DICE = {
  kind: 'solo',
  paceMs: 5000,
  priceOf: (bet) => ({ roll: 1, dear: 11 })[bet],
  start: (_bet, pick) => ({ dice: [pick(6) + 1], isOver: false }),
  steps: {
    isOver: ({ isOver }) => isOver,
    act: ({ dice }, action, pick) =>
      ['stay', 'more'].includes(action)
        ? { dice: action === 'more' ? [...dice, pick(6) + 1] : dice, isOver: true }
        : undefined,
    view: ({ dice }) => dice.length,
    abandon: () => 'more',
  },
  settle: ({ dice }) => ({ multiplier: dice.reduce((sum, die) => sum + die) }),
};
const roll = (number) => ({ key: keyOf(number), stake: 100, bet: 'roll' });

test.each(Object.entries(RULE_BOOK).filter(([, { kind }]) => kind === 'solo'))(
  '%s pays in practice what its rules pay for the same numbers',
  async (_id, rules) => {
    const { studio } = practise(rules);
    const [{ bet }] = rules.odds();
    const [stake] = rules.stakes ?? STAKES;
    const actions = finishingActions(rules, bet, [], recordPicks(floats()).pick);
    const { pick, picks } = recordPicks(floats());
    const cost = stake * rules.priceOf(bet);
    const payout = payoutOf(rules, { bet, stake: cost }, rules.settle(playSolo(rules, bet, actions, pick).state));

    let { value } = await studio.playRound({ key: keyOf(1), stake, bet });
    for (const [step, action] of actions.entries()) {
      ({ value } = await studio.playStep({ roundId: value.round.id, step, action }));
    }
    expect(value).toMatchObject({ round: { payout, picks, open: null }, balance: FREE_CREDIT - cost + payout });
  },
);

test('an open round hides its picks, blocks another, and takes each step once', async () => {
  const { studio } = practise(DICE);
  const { round } = (await studio.playRound(roll(1))).value;
  expect(round).toMatchObject({ picks: [], payout: null, open: { view: 1 } });
  expect((await studio.playRound(roll(1))).value.balance).toBe(FREE_CREDIT - 100);
  expect((await studio.playRound(roll(2))).failure.code).toBe('studio.round_open');

  const step = (action) => studio.playStep({ roundId: round.id, step: 0, action });
  expect((await step('cheat')).failure.code).toBe('request.invalid');
  const finished = await step('more');
  expect(finished.value.round.picks).toHaveLength(2);
  expect(await step('more')).toEqual(finished);
  expect((await step('stay')).failure).toMatchObject({ code: 'studio.step_taken', detail: finished.value });
});

test('the pace, the credit and the rule for an abandoned round all hold', async () => {
  const { studio, clock } = practise(DICE);
  expect((await studio.playRound({ ...roll(1), bet: 'dear', stake: 100_000 })).failure.code).toBe(
    'wallet.insufficient_funds',
  );
  const { round } = (await studio.playRound(roll(1))).value;
  await studio.playStep({ roundId: round.id, step: 0, action: 'stay' });
  clock.time = 4000;
  expect((await studio.playRound(roll(2))).failure).toMatchObject({
    code: 'studio.too_soon',
    detail: { retryAfterMs: 1000 },
  });

  clock.time = 5000;
  const open = (await studio.playRound(roll(2))).value;
  clock.time += ABANDON_AFTER_MS;
  const session = (await studio.openSession()).value;
  expect(session.openRound).toBeNull();
  expect(session.balance).toBeGreaterThanOrEqual(open.balance + 200);
});

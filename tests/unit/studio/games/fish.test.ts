import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { fish } from '#studio/games/fish/rules.ts';
import { createSea } from '#studio/games/fish/view/sea.ts';
import { createShooter } from '#studio/games/fish/view/shooter.ts';
import { createShots } from '#studio/games/fish/view/shots.ts';
import { BET, MULTIPLES, RANGE, SHOTS } from '#studio/games/fish/volley.ts';
import { titleOf } from '#studio/server/titles.ts';
import { sum, times } from '#studio/shared/picks.ts';
import { STAKES } from '#studio/shared/protocol.ts';
import { finishingActions, payoutOf, playSolo } from '#studio/shared/solo-round.ts';

const { steps } = fish;
const ACTIONS = MULTIPLES.map(String);
const always = (value) => () => value;

/** How many of all picks catch each kind, counted through the rules. */
const catchingPicks = Object.fromEntries(
  ACTIONS.map((action) => [action, sum(times(RANGE, (value) => +steps.act([], action, always(value))[0].isCaught))]),
);

/** Adds up the chance and the return of all 1,024 ways in which a volley can go, for a player who aims by `aim`. */
function outcomes(aim, volley = [], chance = 1) {
  if (steps.isOver(volley)) return [{ chance, multiplier: fish.settle(volley).multiplier }];
  const action = aim(volley);
  const catchChance = catchingPicks[action] / RANGE;
  return [
    ...outcomes(aim, steps.act(volley, action, always(0)), chance * catchChance),
    ...outcomes(aim, steps.act(volley, action, always(RANGE - 1)), chance * (1 - catchChance)),
  ];
}
const average = (all, worth) => sum(all.map(({ chance, multiplier }) => chance * worth(multiplier)));

describe('the return does not depend on aim', () => {
  test('over all picks, a shot at any fish returns exactly 96%', () => {
    expect(MULTIPLES.map((multiple) => catchingPicks[multiple] * multiple)).toEqual(MULTIPLES.map(() => 9600));
  });

  test('the best and the worst of all ways to aim both return 96%', () => {
    // A player's situation is the number of shots fired and the total caught. The search tries each aim in each.
    function extreme(choose) {
      const known = new Map();
      function worth(volley) {
        const { multiplier } = fish.settle(volley);
        if (steps.isOver(volley)) return multiplier;
        const key = `${volley.length} ${multiplier}`;
        const after = (action) => {
          const chance = catchingPicks[action] / RANGE;
          const [caught, missed] = [0, RANGE - 1].map((value) => worth(steps.act(volley, action, always(value))));
          return chance * caught + (1 - chance) * missed;
        };
        if (!known.has(key)) known.set(key, choose(...ACTIONS.map(after)));
        return known.get(key);
      }
      return worth([]);
    }
    expect(extreme(Math.max)).toBeCloseTo(0.96, 12);
    expect(extreme(Math.min)).toBeCloseTo(0.96, 12);
  });

  test('earlier hits do not weaken a fish, and each shot takes one pick of the same range', () => {
    for (const action of ACTIONS) {
      const nine = playSolo(fish, BET, times(9, always(action)), always(RANGE - 1)).state;
      const ranges = [];
      const last = (value) => steps.act(nine, action, (range) => (ranges.push(range), value))[9].isCaught;
      expect([last(catchingPicks[action] - 1), last(catchingPicks[action])]).toEqual([true, false]);
      expect(ranges).toEqual([RANGE, RANGE]);
    }
  });

  test('the stated odds are those of a volley that is left to the rules', () => {
    const all = outcomes((volley) => steps.abandon(volley));
    expect(finishingActions(fish, BET, ['100'], always(0))).toEqual(times(9, always('2')));
    expect(fish.odds()).toEqual([
      {
        bet: BET,
        returnToPlayer: expect.closeTo(0.96, 12),
        anyReturn: expect.closeTo(
          average(all, (multiplier) => +(multiplier > 0)),
          12,
        ),
        aboveStake: expect.closeTo(
          average(all, (multiplier) => +(multiplier > 1)),
          12,
        ),
      },
    ]);
  });
});

describe('the return does not depend on lag', () => {
  /** Fires ten shots at once into the page's own sea, with each answer coming `lagFrames` late. */
  async function fireVolley({ aim, lagFrames, frameSeconds, isStill }) {
    const sea = createSea();
    const shots = createShots(sea);
    sea.resize(320, 300, { top: 44, bottom: 66 });
    const met = [];
    let answer;
    const shooter = createShooter({
      fly: shots.fire,
      isOpen: () => met.length < SHOTS,
      onNet() {},
      onChange() {},
      async ask() {
        await new Promise((resolve) => (answer = { resolve, frames: lagFrames }));
        const caught = shooter.answered();
        expect(caught.isGone).toBe(false);
        met.push(caught);
        // Catching every fish leaves the other shots with most to do.
        sea.remove(caught, isStill);
      },
    });
    const fired = times(SHOTS, (shot) => shooter.fire({ from: { x: 160, y: 260 }, ...aim(sea, shot) }));
    while (shooter.unanswered() > 0) {
      if (isStill) shots.landAll();
      else for (const part of [sea, shots]) part.advance(frameSeconds);
      if (answer && answer.frames-- === 0) answer.resolve();
      await nextTurn();
    }
    await Promise.all(fired);
    return met;
  }

  const atTheLargest = (sea) => ({ angle: -1, target: sea.nearest({ x: 0, y: 0 }, MULTIPLES.length - 1) });
  const anywhere = (_, shot) => ({ angle: shot * 0.7 });

  test.each([
    { lagFrames: 0, frameSeconds: 1 / 60, isStill: false },
    { lagFrames: 150, frameSeconds: 0.1, isStill: false },
    { lagFrames: 3, frameSeconds: 0, isStill: true },
  ])('each shot is decided once, on a fish that is there, with %o', async (conditions) => {
    expect(new Set(await fireVolley({ aim: anywhere, ...conditions })).size).toBe(SHOTS);
    const met = await fireVolley({ aim: atTheLargest, ...conditions });
    expect([...new Set(met)].map(({ kind }) => MULTIPLES[kind])).toEqual(times(SHOTS, always(100)));
  });
});

test('a volley is ten shots at fish of the pay table', () => {
  for (const action of ['', '0', '1', '02', '2.0', '1000'])
    expect(playSolo(fish, BET, [action], always(0))).toBeUndefined();
  const isOverAfter = (count) => playSolo(fish, BET, times(count, always('3')), always(0))?.isOver;
  expect([9, 10, 11].map(isOverAfter)).toEqual([false, true, undefined]);
  expect(fish.priceOf('line')).toBeUndefined();
});

test('a catch pays its multiple of a tenth of the stake, with no rounding', () => {
  for (const stake of STAKES) {
    for (const multiple of MULTIPLES) {
      const result = fish.settle([
        { multiple, isCaught: true },
        { multiple: 100, isCaught: false },
      ]);
      expect(payoutOf(fish, { bet: BET, stake }, result)).toBe((stake / 10) * multiple);
    }
  }
});

test('all 18 fishing titles open the shooter', () => {
  const titles = catalogue.games.filter(({ gameType }) => gameType === 'FISH');
  expect(titles.map(({ gameId }) => titleOf(gameId).rulesId)).toEqual(times(18, always('fish')));
});

import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { formatCoins } from '#contract/core/coins.ts';
import { box, element, labelAsImage } from '#studio/page/dom.ts';
import type { CreateStage, Outcome } from '#studio/page/stage.ts';
import { wait } from '#studio/page/timing.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import { fish as rules } from '../rules.ts';
import { BET, catchesOf, multiplierOf, SHOTS, Volley } from '../volley.ts';
import { castOf, loadArt } from './cast.ts';
import { connectControls } from './controls.ts';
import { coinFountain, haul, risingAmount, splash, tornNet } from './effects.ts';
import { createMagazine } from './magazine.ts';
import { createPauseButton } from './pause-button.ts';
import { createScene } from './scene.ts';
import type { Fish } from './sea.ts';
import { createShooter } from './shooter.ts';
import { sounds } from './sounds.ts';
import { createTargetPicker, targetName } from './target-picker.ts';
import { fishTexts, payTable } from './texts.ts';
import './fish.css';

const LAST_HAUL_MS = 800;

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const cast = castOf(theme);
  const { creatures } = cast;
  const texts = fishTexts();
  const picker = createTargetPicker(creatures, () => scene.point());
  const scene = createScene(loadArt(cast), picker.kind);
  const magazine = createMagazine();
  let volley: Volley = [];
  /** The stake of the volley that is being fired. */
  let openStake: number | undefined;

  const shooter = createShooter({
    fly: scene.fly,
    ask: (fish) => frame.act(String(itemAt(creatures, fish.kind).multiple)),
    isOpen: () => openStake !== undefined && volley.length < SHOTS,
    onNet(fish) {
      sounds.splash();
      scene.add(splash(fish));
    },
    onChange() {
      showMagazine();
      scene.refresh();
      frame.update();
    },
  });

  const shotsLeft = () => (openStake === undefined ? 0 : Math.max(0, SHOTS - volley.length - shooter.unanswered()));

  function showMagazine(): void {
    magazine.show({ volley, left: shotsLeft(), stake: openStake ?? frame.stake(), isOpen: openStake !== undefined });
  }

  function fire(): void {
    if (shotsLeft() === 0) return;
    sounds.fire();
    void shooter.fire(scene.discharge());
  }

  function fireAtChosen(): void {
    scene.point();
    fire();
  }

  const controls = connectControls(scene.canvas, picker.node, {
    point(point) {
      const fish = scene.point(point);
      if (fish) picker.choose(fish.kind);
    },
    // A tap on the sea never buys a volley, so that one tap too many costs nothing.
    tap: () => (frame.canBet() ? frame.say(texts.prompt) : fire()),
    press: () => (frame.canBet() ? void frame.play() : fireAtChosen()),
    turn(by) {
      picker.choose((picker.kind() + by + creatures.length) % creatures.length);
      scene.point();
      frame.announce(targetName(itemAt(creatures, picker.kind())));
    },
  });

  /** Shows what became of a fish, and returns that in words. */
  function showShot(fish: Fish, isCaught: boolean, stake: number): string {
    const { name, multiple } = itemAt(creatures, fish.kind);
    if (!isCaught) {
      fish.fright = 0.5;
      sounds.escape();
      scene.add(tornNet(fish));
      return t`${name} got away`;
    }
    const amount = formatCoins((stake / SHOTS) * multiple);
    sounds.haul();
    scene.remove(fish);
    scene.add(haul(fish, scene.cannon), risingAmount(fish, amount));
    return t`${name} caught, for ${amount}`;
  }

  function outcome(lastShot: string | undefined): Outcome {
    const caught = catchesOf(volley).length;
    const coins = Math.min(60, Math.round(12 + multiplierOf(volley) * 6));
    return {
      caption: t`Caught with ${caught} of 10 shots`,
      description: lastShot,
      celebrate: () => scene.add(coinFountain(scene.cannon, coins)),
    };
  }

  labelAsImage(scene.canvas, t`The sea, with fish to aim at`);
  const wordmark = theme.wordmarkUrl ? [element('img', { src: theme.wordmarkUrl, alt: '' })] : [];
  const top = box('fish-top', box('fish-title', ...wordmark), magazine.node, createPauseButton(scene.setStill));
  showMagazine();

  return {
    rules,
    texts,
    layout: 'full',
    scene: box('fish', scene.canvas, top, picker.node, box('fish-badge brand-logo')),
    payTable: () => payTable(creatures),
    currentBet: () => ({ bet: BET }),
    changed: showMagazine,

    button(cost) {
      if (openStake === undefined) return { label: t`Load 10 shots for ${{ cost: formatCoins(cost) }}`, icon: 'play' };
      const left = shotsLeft();
      return { label: t`Fire (${left} left)`, icon: 'target', disabled: left === 0, queues: true, press: fireAtChosen };
    },

    async show(round, { resumed }) {
      volley = round.open ? v.parse(Volley, round.open.view) : replayRound(rules, round);
      openStake = round.stake;
      const fish = shooter.answered();
      const shot = volley[volley.length - 1];
      const told = fish && shot && !resumed ? showShot(fish, shot.isCaught, round.stake) : undefined;
      showMagazine();
      frame.update();
      if (round.open) {
        if (!shot) sounds.load();
        const left = SHOTS - volley.length;
        frame.say(`${told ?? t`Tap a fish to fire`} · ${t`Shots left: ${left}`}`);
        return undefined;
      }
      if (told) frame.say(told);
      if (told && !scene.isStill()) await wait(LAST_HAUL_MS);
      // The Fire button is about to sell the next volley, which a player who is still tapping has not asked for.
      await controls.untilResting();
      openStake = undefined;
      showMagazine();
      frame.update();
      return outcome(told);
    },
  };
};

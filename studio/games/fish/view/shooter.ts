import type { Fish } from './sea.ts';
import type { Aim } from './shots.ts';

interface Parts {
  fly: (aim: Aim) => Promise<Fish>;
  /** Asks the studio about a shot at this fish. Its answer is passed to `answered` before this resolves. */
  ask: (fish: Fish) => Promise<void>;
  isOpen: () => boolean;
  onNet: (fish: Fish) => void;
  onChange: () => void;
}

/**
 * Takes each shot from the cannon to the studio. The net holds its fish until the answer comes, however long that
 * takes. A shot whose fish an earlier one has caught meanwhile flies on to another, so lag never wastes it.
 */
export function createShooter({ fly, ask, isOpen, onNet, onChange }: Parts) {
  const unanswered = new Set<Aim>();
  let asked: { shot: Aim; fish: Fish } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Returns false if the shot must find another fish. */
  async function decide(shot: Aim, fish: Fish): Promise<boolean> {
    if (!isOpen()) return true;
    if (fish.isGone) return false;
    asked = { shot, fish };
    await ask(fish);
    asked = undefined;
    return true;
  }

  async function follow(shot: Aim, aim: Aim): Promise<void> {
    const fish = await fly(aim);
    fish.nets++;
    onNet(fish);
    const turn = queue.then(() => decide(shot, fish));
    queue = turn;
    const isDone = await turn;
    fish.nets--;
    if (!isDone) await follow(shot, { from: fish, angle: aim.angle, target: fish });
  }

  return {
    unanswered: () => unanswered.size,

    async fire(shot: Aim): Promise<void> {
      unanswered.add(shot);
      onChange();
      await follow(shot, shot);
      unanswered.delete(shot);
      onChange();
    },

    /** Returns the fish that the studio has just answered about. There is none if another tab fired the shot. */
    answered(): Fish | undefined {
      if (asked) unanswered.delete(asked.shot);
      return asked?.fish;
    },
  };
}

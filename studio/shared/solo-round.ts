import { replay, type Picker, type Picks } from './picks.ts';
import { MAX_STEPS, type SoloRules } from './rules.ts';

export { payoutOf } from './rules.ts';

/** Plays a bet and the actions so far. Returns undefined if one of the actions is not allowed. */
export function playSolo<State>(
  rules: SoloRules<State>,
  bet: string,
  actions: readonly string[],
  pick: Picker,
): { state: State; isOver: boolean } | undefined {
  const { steps } = rules;
  let state = rules.start(bet, pick);
  for (const action of actions) {
    const next = steps?.isOver(state) === false ? steps.act(state, action, pick) : undefined;
    if (next === undefined) return undefined;
    state = next;
  }
  return { state, isOver: steps?.isOver(state) ?? true };
}

/** Recomputes a round's state from its recorded picks. */
export function replayRound<State>(
  rules: SoloRules<State>,
  { bet, actions, picks }: { bet: string; actions: readonly string[]; picks: Picks },
): State {
  const played = playSolo(rules, bet, actions, replay(picks));
  if (!played) throw new Error(`The actions ${actions.join(' ')} do not fit the bet ${bet}`);
  return played.state;
}

/** Returns the actions that the rules take, after those so far, to finish an absent player's round. */
export function finishingActions<State>(
  rules: SoloRules<State>,
  bet: string,
  actions: readonly string[],
  pick: Picker,
): string[] {
  const { steps } = rules;
  const taken: string[] = [];
  let state = playSolo(rules, bet, actions, pick)?.state;
  while (state !== undefined && taken.length <= MAX_STEPS) {
    if (!steps || steps.isOver(state)) return taken;
    const action = steps.abandon(state);
    taken.push(action);
    state = steps.act(state, action, pick);
  }
  throw new Error(`The rules cannot finish a round of the bet ${bet}`);
}

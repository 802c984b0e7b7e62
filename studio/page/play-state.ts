import type { PlayedRound, RoundResult, SessionView } from '../shared/protocol.ts';
import { notifyLobby } from './lobby.ts';
import { fetchSession } from './stop-play.ts';
import type { Studio } from './studio.ts';
import { runSessionClock, showMeters } from './views/meters.ts';

/** A reason why no bet can be placed. The first two also stop the player from changing the bet and the stake. */
type Lock = 'round' | 'step' | 'pace' | 'draw' | 'stopped';

/** What the page knows of the play session. `onChange` is called whenever the controls may have to change. */
export function createPlayState(studio: Studio, first: SessionView, onChange: () => void) {
  const locks = new Set<Lock>(['round']);
  let openRound: PlayedRound | undefined;
  let { balance } = first;

  function showMoney(meters: Omit<RoundResult, 'round'>): void {
    ({ balance } = meters);
    showMeters(meters);
    onChange();
  }

  return {
    studio,
    mode: first.mode,
    balance: () => balance,
    openRound: () => openRound,
    isLocked: () => locks.size > 0,
    isBusy: () => locks.has('round') || locks.has('step'),
    isStopped: () => locks.has('stopped'),
    showMoney,

    setOpenRound(round: PlayedRound): void {
      openRound = round.open ? round : undefined;
    },
    lock(lock: Lock, applies: boolean): void {
      if (applies) locks.add(lock);
      else locks.delete(lock);
      onChange();
    },
    /** It does not show the session, since its balance may give away a result that is still to be shown. */
    async fetchSession(): Promise<SessionView> {
      const session = await fetchSession(studio);
      // An operator has given the title another game, which has other code.
      if (session.title.rulesId !== first.title.rulesId) location.reload();
      if (session.title.lowestStake !== first.title.lowestStake) location.reload();
      if (session.offersFeatureBuy !== first.offersFeatureBuy) location.reload();
      return session;
    },
    showSession(session: SessionView): void {
      showMoney(session);
      runSessionClock(session.elapsedMs);
    },
    /** Makes the lobby ask the gateway again for the balance, and for a reality check that is due. */
    notifyLobby(): void {
      if (first.mode === 'coins' || first.mode === 'trial') notifyLobby('lantern:round-settled');
    },
  };
}
export type PlayState = ReturnType<typeof createPlayState>;

/** Takes the studio's answers to the stage, in the way that its kind of game needs. */
export interface Flow {
  /** Shows the answer to a bet. */
  accept(result: RoundResult): Promise<void>;
  /** Catches up with a session that has just been fetched. */
  resume(session: SessionView): Promise<void>;
  /** Whether the game takes the stage's current bet now. */
  takesBet(): boolean;
  act(action: string): Promise<void>;
}

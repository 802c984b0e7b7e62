import type { StudioHost } from '#contract/studio-host.ts';
import type { RoundOutcome } from '../shared/protocol.ts';
import type { Wallet } from './wallet.ts';

export type Database = StudioHost['db'];

/** A game's rules: all that rounds, settlement and fairness know of it. */
export type PlayRound = (stake: number, nextFloat: () => number) => { outcome: RoundOutcome; payout: number };

export interface StudioContext {
  host: StudioHost;
  wallet: Wallet;
  play: PlayRound;
}

import { defineEvent } from '#server/platform/events.ts';

interface Collected {
  memberId: string;
  /** The reward's key in the ledger. It is sent only once. */
  key: string;
  at: Date;
}

/** A member has collected today's sign-in. Their wallet is locked, and they are not on a break. */
export const signedIn = defineEvent<Collected>('rewards.signedIn');

/** The same for a mission. One that depends on play never sends it, so that no listener can reward play. */
export const missionCollected = defineEvent<Collected & { missionId: string }>('rewards.missionCollected');

export const applicationDecided = defineEvent<{ memberId: string }>('rewards.applicationDecided');

/** It is sent while the raffle's entries are still there. */
export const raffleEnded = defineEvent<{ id: string; isCancelled: boolean }>('rewards.raffleEnded');

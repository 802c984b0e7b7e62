import type { RegisterMethod } from '#contract/identity/member.ts';
import { defineEvent } from '#server/platform/events.ts';

/** A game has been opened, for coins or for free. */
export const gameLaunched = defineEvent<{ device: RegisterMethod }>('play.gameLaunched');

/** A ticket for a scheduled draw has been settled, whether it won or not. It is sent after that has committed. */
export const drawTicketSettled = defineEvent<{ memberId: string }>('play.drawTicketSettled');

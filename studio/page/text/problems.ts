import { t } from '@lingui/core/macro';
import type { Problem } from '../problem.ts';

export const problemTexts = (): Record<Problem, { title: string; body: string }> => ({
  offline: { title: t`No connection`, body: t`Check your connection, then try again.` },
  unavailable: { title: t`The game did not answer`, body: t`Wait a moment, then try again.` },
  busy: { title: t`Too many requests`, body: t`Wait a minute, then try again.` },
  region: { title: t`Not available in your region`, body: t`Your coins are safe. The lobby can lead you to support.` },
  maintenance: { title: t`Closed for maintenance`, body: t`Your coins are safe. Try again in a while.` },
  expired: { title: t`This game session has ended`, body: t`Open the game again from the lobby.` },
  tooFewCoins: { title: t`Not enough coins`, body: t`Lower your stake, or go back to the lobby.` },
  cancelled: { title: t`That round was cancelled`, body: t`Your stake is back in your balance.` },
  roundOpen: { title: t`Another round is in play`, body: t`Try again in a few seconds.` },
  gameChanged: { title: t`This game has been updated`, body: t`Nothing was taken. Try again to load it.` },
  betsClosed: { title: t`Bets on that draw have closed`, body: t`Nothing was taken. Try the next draw.` },
  ticketLimit: { title: t`That is the most for one draw`, body: t`Wait for the next draw.` },
  limitReached: {
    title: t`This bet would pass your limit`,
    body: t`Nothing was taken. Your limits are under Member, in Safer play.`,
  },
  onBreak: { title: t`You are taking a break`, body: t`Safer play, in the lobby, says when it ends.` },
  realityCheck: { title: t`Time to check in`, body: t`Answer the reminder, then bet again if you wish.` },
  refused: { title: t`You cannot play right now`, body: t`Go back to the lobby to check your account.` },
});

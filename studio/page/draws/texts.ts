import { t } from '@lingui/core/macro';
import { sum } from '../../shared/picks.ts';
import type { DrawView, PlayedRound } from '../../shared/protocol.ts';

export function drawCaption(draw: DrawView | undefined): string {
  if (!draw) return t`The first draw is on its way`;
  return draw.serverSeed === null ? t`Waiting for the draw` : t`Result of ${{ numero: draw.numero }}`;
}

export const drawnNumbers = (numbers: string) => t`Drawn: ${numbers}`;

/** Says what a draw meant for the player's tickets, unless they won. */
export function withVerdict(summary: string, tickets: PlayedRound[]): string {
  if (tickets.length === 0) return summary;
  const paid = sum(tickets.map(({ payout }) => payout ?? 0));
  const isEven = paid === sum(tickets.map(({ stake }) => stake));
  return [summary, paid === 0 && t`No win`, isEven && t`Stake returned`].filter(Boolean).join(' · ');
}

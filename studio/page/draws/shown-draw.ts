import type { DrawView, PlayedRound } from '../../shared/protocol.ts';
import type { Draws } from '../stage.ts';

/**
 * Returns a function that picks the draw for a scene: the one that the player has tickets for, or else the latest. A
 * returning player first sees their last tickets, with the draw that settled them.
 */
export function followShownDraw(): (draws: Draws) => { draw: DrawView | undefined; tickets: PlayedRound[] } {
  let firstIndex: number | undefined;
  return ({ board, tickets }) => {
    firstIndex ??= board?.next.index;
    const own = tickets[0]?.draw;
    const isCurrent = own && (!board || board.next.index === firstIndex || own.index >= board.next.index - 1);
    const draw = isCurrent ? own : board?.past[0];
    return { draw, tickets: tickets.filter((ticket) => ticket.draw?.index === draw?.index).reverse() };
  };
}

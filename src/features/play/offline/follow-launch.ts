import { removeOfflineGames } from '#src/domain/offline-games/game-store.ts';
import { rememberBreakRefusal } from '#src/domain/offline-games/known-break.ts';

const WITHDRAWN = ['game.not_found', 'game.unavailable', 'game.no_free_play'];

/** What the gateway has refused does not become possible by turning the network off. */
export function followLaunch(nodeId: string | undefined, code = '') {
  if (code === 'safer.on_break') rememberBreakRefusal();
  if (nodeId && WITHDRAWN.includes(code)) void removeOfflineGames(nodeId);
}

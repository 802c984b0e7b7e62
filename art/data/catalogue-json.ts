import { createHash } from 'node:crypto';
import { HOT_GAMES, NEW_GAMES } from '../catalogue/charts.ts';
import { CLASSIFICATIONS } from '../catalogue/classifications.ts';
import type { Game } from '../catalogue/game.ts';
import { type Studio, STUDIOS } from '../catalogue/studios.ts';
import { linesOf, lowestBetOf } from '../catalogue/terms.ts';
import type { Tile } from '../catalogue/tiles.ts';
import { coverPaths } from '../pictures/cover.ts';
import { studioIconPath } from '../pictures/studio-icons.ts';

const MINOR_UNITS_PER_COIN = 100;

function vendorEntry([code, studio]: [string, Studio]) {
  return {
    vassalage: code,
    displayName: studio.name,
    category: studio.category ?? null,
    inHouse: studio.inHouse ?? false,
    isHot: studio.isHot ?? false,
    icon: studioIconPath(code),
  };
}

function gameEntry(game: Game) {
  const { nodeId, gameId, name, gameType, studio, classifications } = game;
  return {
    nodeId,
    gameId,
    name,
    gameType,
    vassalage: studio,
    classifications,
    isNew: NEW_GAMES.includes(gameId),
    hotRank: HOT_GAMES.includes(gameId) ? HOT_GAMES.indexOf(gameId) + 1 : null,
    minBet: lowestBetOf(game) * MINOR_UNITS_PER_COIN,
    minLine: linesOf(game),
    ...coverPaths(game),
  };
}

function tileEntry(tile: Tile) {
  return { ...gameEntry(tile), minLine: 0, leadsTo: tile.leadsTo ?? null, disabled: tile.disabled ?? false };
}

/** The version covers the pictures as well, so that redrawing one changes it. */
export function catalogueJson(games: Game[], tiles: Tile[], pictures: Buffer[]) {
  const content = {
    classifications: Object.entries(CLASSIFICATIONS).map(([key, name]) => ({ key, name })),
    vendors: Object.entries(STUDIOS).map(vendorEntry),
    games: games.map(gameEntry),
    tiles: tiles.map(tileEntry),
  };
  const hash = createHash('sha256').update(JSON.stringify(content));
  for (const picture of pictures) hash.update(picture);
  return { version: hash.digest('hex').slice(0, 8), ...content };
}

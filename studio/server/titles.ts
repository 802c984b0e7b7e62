import type { StudioHost } from '#contract/play/studio-host.ts';
import type { Listing, StudioTheme } from '#contract/play/studio-titles.ts';
import { rulesOf } from '../shared/rule-book.ts';
import { gameOf } from '../shared/rules.ts';
import type { Title } from '../shared/titles.ts';
import generated from '../themes.gen.json' with { type: 'json' };
import { chooseRules, withoutTags } from './choose-game.ts';
import { lowestStakeFor } from './lowest-stake.ts';
import released from './released-titles.json' with { type: 'json' };

type Bundled = Pick<Title, 'cast' | 'scene' | 'colours' | 'symbols'> & {
  name: Record<string, string>;
  plays: string;
  variant?: string;
};

const bundled = new Map<string, Bundled>(Object.entries(generated.games));
const symbolNames = new Map<string, Record<string, string>>(Object.entries(generated.symbols));

/** Each theme is the look of one of the studio's own titles. */
const THEMES: Record<StudioTheme, keyof typeof generated.games> = {
  lanterns: 'rising-lantern',
  phoenix: 'ember-phoenix',
  tiger: 'tiger-sunrise',
  elephant: 'gilded-tusk',
  fruit: 'mango-season',
  sweets: 'sugar-swirl',
  ice: 'frost-fang',
  space: 'comet-chaser',
  shark: 'bullion-shark',
  goldfish: 'mekong-gold',
  'red-table': 'velvet-baccarat',
  'green-table': 'midnight-wheel',
  stadium: 'matchday-football',
  arcade: 'gamepad-masters',
  'lottery-balls': 'moonlight-lotto',
};

const rulesIdOf = ({ plays, variant }: Bundled) => (variant ? `${plays}/${variant}` : plays);

const isSlot = (rulesId: string) => ['reels', 'five-reels', 'cascade'].includes(gameOf(rulesId));

/** A title keeps its own look while that suits its game. Otherwise it borrows that of a title with the same game. */
function lookFor(rulesId: string, own: Bundled | undefined): Bundled {
  const hasSameGame = (title: Bundled) => withoutTags(rulesIdOf(title)) === withoutTags(rulesId);
  if (own && (hasSameGame(own) || (isSlot(rulesId) && isSlot(rulesIdOf(own))))) return own;
  if (isSlot(rulesId)) return generated.games[THEMES.lanterns];
  return [...bundled.values()].find(hasSameGame) ?? generated.games[THEMES.stadium];
}

/** The title as the site lists it. An id that neither the site nor the studio knows has no name, and plays the reels. */
export function listedTitle(gameId: string, listing: Listing | undefined): Title {
  const own = bundled.get(gameId);
  const ownRulesId = own && rulesIdOf(own);
  const rulesId = listing ? chooseRules(listing, ownRulesId) : (ownRulesId ?? 'reels');
  const theme = listing?.studioTheme;
  const { cast, scene, colours, symbols }: Bundled = theme ? generated.games[THEMES[theme]] : lookFor(rulesId, own);
  const names = Object.entries(listing?.name ?? {});
  const [first] = names;
  return {
    gameId,
    rulesId,
    known: own !== undefined && names.every(([language, name]) => (own.name[language] ?? name) === name),
    name: first ? { en: first[1], ...listing?.name } : own?.name,
    lowestStake: listing && lowestStakeFor(rulesOf({ rulesId }), listing.minBet),
    cast,
    scene,
    colours,
    symbols,
    symbolNames: symbols.map((id) => symbolNames.get(id) ?? { en: id }),
  };
}

/** The title as the studio ships it. */
export const titleOf = (gameId: string) => listedTitle(gameId, undefined);

/** It reads the site's catalogue, so it must not be called inside a transaction. */
export const findTitle = async (host: StudioHost, gameId: string) => listedTitle(gameId, await host.listing?.(gameId));

const releasedRules = new Map(
  Object.entries(released).flatMap(([rulesId, gameIds]) => gameIds.map((gameId) => [gameId, rulesId] as const)),
);

/** The rules that a title had in release 0.1.0. */
export const releasedRulesId = (gameId: string) => releasedRules.get(gameId) ?? 'reels';

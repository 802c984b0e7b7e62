import type { I18n } from '@lingui/core';
import * as v from 'valibot';
import { itemAt } from './picks.ts';

/** The names of games and symbols come with the artwork, by language code. There is always one for `en`. */
const Name = v.record(v.string(), v.string());
type Name = v.InferOutput<typeof Name>;

/** A title is a game in one theme. */
export const Title = v.object({
  gameId: v.string(),
  /** The key of the title's entry in the rule book. */
  rulesId: v.string(),
  /** Whether the studio has a wordmark that spells the title's name. */
  known: v.boolean(),
  name: v.optional(Name),
  /** In minor units. It is set if the title does not offer the smallest stakes. */
  lowestStake: v.optional(v.number()),
  cast: v.optional(v.string()),
  /** The backdrop of the title's cover. */
  scene: v.optional(v.string()),
  /** The light, middle and dark colours, in that order. */
  colours: v.array(v.string()),
  /** The symbols are in order of rank. The first is the title's main picture. */
  symbols: v.array(v.string()),
  symbolNames: v.array(Name),
});
export type Title = v.InferOutput<typeof Title>;

const translate = (name: Name | undefined, { locale }: I18n) => name?.[locale] ?? name?.en;

export const titleName = (i18n: I18n, title: Title) => translate(title.name, i18n) ?? i18n._('Sandbox reels');

export const symbolName = (i18n: I18n, title: Title, rank: number) =>
  translate(title.symbolNames[rank], i18n) ?? itemAt(title.symbols, rank);

import * as v from 'valibot';
import type { Call } from './call.ts';
import { languageField, text } from './fields.ts';

export const launchGame = {
  method: 'GET',
  path: '/wps/game/launchGame',
  moduleId: 'GAMELO3',
  access: 'member',
  cache: 'live',
  retry: 'never',
  localized: true,
  input: v.pipe(
    v.object({
      ...languageField,
      nodeId: v.optional(text(64)),
      gameId: v.optional(text(128)),
      vassalage: v.optional(text(64)),
    }),
    v.check(({ nodeId, gameId }) => Boolean(nodeId ?? gameId), 'Give a nodeId or a gameId'),
  ),
  output: v.object({
    /** Holds a short-lived game token. */
    gameUrl: v.pipe(v.string(), v.regex(/^(https?:\/\/|\/)/)),
    gameName: v.string(),
    display: v.picklist(['frame', 'window']),
  }),
  errors: ['game.not_found', 'game.unavailable'],
} satisfies Call;

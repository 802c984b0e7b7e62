import * as v from 'valibot';
import { sum } from '#studio/shared/picks.ts';

export const BET = 'volley';
export const SHOTS = 10;

/** What each kind of fish pays, in shots. Each divides `CATCH_SHARE`, so no chance is rounded. */
export const MULTIPLES = [2, 3, 6, 12, 30, 100] as const;

export const RANGE = 10_000;
const CATCH_SHARE = 9600;
export const RETURN_TO_PLAYER = CATCH_SHARE / RANGE;

/** A pick below this number catches the fish. */
export const catchesBelow = (multiple: number) => CATCH_SHARE / multiple;

/** The shots that have met a fish so far. */
export const Volley = v.array(v.object({ multiple: v.number(), isCaught: v.boolean() }));
export type Volley = v.InferOutput<typeof Volley>;

export const catchesOf = (volley: Volley) => volley.filter((shot) => shot.isCaught).map((shot) => shot.multiple);

/** The return so far, as a multiple of the volley's stake. */
export const multiplierOf = (volley: Volley) => sum(catchesOf(volley)) / SHOTS;

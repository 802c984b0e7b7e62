import * as v from 'valibot';
import type { Call } from './call.ts';
import { Money, NoInput } from './fields.ts';

export const rankProgress = {
  method: 'GET',
  path: '/wps/member/rankProgress',
  moduleId: 'COMM3',
  access: 'member',
  cache: 'member',
  retry: 'safe',
  background: true,
  input: NoInput,
  output: v.object({
    /** From 1. */
    rank: v.number(),
    /** All that the member has staked. */
    staked: Money,
    /** The stakes at which this rank began, and at which the next begins: null at the top. */
    rankFrom: Money,
    nextRankAt: v.nullable(Money),
  }),
} satisfies Call;

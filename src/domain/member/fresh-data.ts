import { useEffect, useEffectEvent } from 'react';
import { callUrl, type Call, type InputOf, type OutputOf } from '#contract/core/call.ts';
import { resourceFor, revalidate } from '#src/data/resources.ts';
import { useResource } from '#src/data/use-resource.ts';
import { localNumber } from '#src/domain/preferences/numbers.ts';
import { announcementDate } from '../content/content-dates.ts';
import { clockTime } from '../site/brand-time.ts';

/** Like `useResource`, but fetches again on every mount, because another screen may have just changed the data. */
export function useFreshResource<C extends Call>(call: C, input: InputOf<C>) {
  const refetch = useEffectEvent(() => revalidate(resourceFor(call, input), 0));
  const url = callUrl(call, input, '');
  useEffect(() => refetch(), [url]);
  return useResource(call, input);
}

/** Fetches these calls again after a write has changed their data. They must take no input. */
export const reload = (...calls: Call[]) => Promise.all(calls.map((call) => resourceFor(call, {}).refresh()));

/** Fetches the current value, which another device may have changed. If that fails, it returns the saved copy. */
export async function latest<C extends Call>(call: C, input: InputOf<C>) {
  const resource = resourceFor(call, input);
  await resource.refresh();
  return resource.state.value;
}

/** Replaces the saved copy of a call with the value that a write returned. */
export const replaceSavedCopy = <C extends Call>(call: C, input: InputOf<C>, value: OutputOf<C>) =>
  resourceFor(call, input).applyChange(() => value);

export const formatMoment = (moment: number) => `${announcementDate(moment)} ${clockTime(moment)}`;

export const formatRate = (basisPoints: number) => localNumber(`${basisPoints / 100}%`);

import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { OutputOf } from '#contract/core/call.ts';
import type { staffSetup } from '#contract/staff/setup.ts';

export type Setup = OutputOf<typeof staffSetup>;

export const STEP_NAMES = ['brand', 'contacts', 'policies', 'games', 'rewards', 'readiness'] as const;
export type StepName = (typeof STEP_NAMES)[number];

export const STEP_TITLES: Record<StepName, MessageDescriptor> = {
  brand: msg`Brand`,
  contacts: msg`Contacts`,
  policies: msg`Terms and privacy`,
  games: msg`Games and help`,
  rewards: msg`Rewards`,
  readiness: msg`Readiness`,
};

export const countToDo = ({ readiness }: Setup) => readiness.filter(({ problem }) => problem).length;

export const isDone = (setup: Setup, step: StepName) =>
  step === 'readiness' ? countToDo(setup) === 0 : setup.done[step];

/** Where someone who comes back goes on. */
export const firstOpenStep = (setup: Setup) => STEP_NAMES.find((step) => !isDone(setup, step)) ?? 'readiness';

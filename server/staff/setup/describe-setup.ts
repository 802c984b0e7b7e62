import { isDeepStrictEqual } from 'node:util';
import type { CheckName } from '#contract/staff/setup.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { valueAt } from '#server/site/settings/apply-overrides.ts';
import type { OfficeContext } from '../calls/staff-handlers.ts';
import { listPolicies } from './policies.ts';
import { compareRewards } from './proposed-rewards.ts';
import { checkReadiness } from './readiness.ts';

/** No progress is stored. So a step that was done in the file, by a command or by an import counts too. */
export async function describeSetup(context: OfficeContext) {
  const { config } = context;
  const readiness = await checkReadiness(context, context.proxyAddress);
  const policies = await listPolicies(context);
  const rewards = compareRewards(config);
  const defaults = parseConfig({});
  const isChosen = (key: string) => !isDeepStrictEqual(valueAt(config, key), valueAt(defaults, key));
  const passes = (check: CheckName) => readiness.some(({ name, problem }) => name === check && !problem);
  const done = {
    brand: ['brand.name', 'brand.logo'].some(isChosen),
    contacts: passes('contacts'),
    policies: policies.every(({ state }) => state !== 'missing'),
    games: passes('games'),
    rewards: rewards.some(({ key }) => isChosen(key)),
  };
  return { isDemo: !passes('demo'), publicUrl: config.site.publicUrl ?? '', done, policies, rewards, readiness };
}

import { SiteState } from '#contract/system.ts';
import { downloadResources } from '../download/resources.ts';
import type { Handlers } from '../http/handlers.ts';
import { describeContacts } from './service-contacts.ts';
import type { Visit } from './site-state.ts';

function siteState({ maintenance, regionRestricted }: Visit) {
  if (maintenance) return SiteState.maintenance;
  return regionRestricted ? SiteState.regionRestricted : SiteState.open;
}

export const systemHandlers = {
  systemStatus: (_, { config, visit }) => ({
    status: siteState(visit),
    maintenance: visit.maintenance,
    regionRestriction: visit.regionRestricted,
    location: { ip: visit.address },
    info: { ...describeContacts(config), resources: downloadResources(config) },
  }),
} satisfies Partial<Handlers>;

import { SiteState } from '#contract/site/system.ts';
import { passkeyOrigins } from '#server/identity/passkeys/hosts.ts';
import { fieldRules, registerSettings } from '#server/identity/registration/rules.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { downloadResources } from './download/resources.ts';
import { describeContacts, servicePaths } from './service-contacts.ts';

function siteState({ maintenance, regionRestricted }: Visit) {
  if (maintenance) return SiteState.maintenance;
  return regionRestricted ? SiteState.regionRestricted : SiteState.open;
}

/** These come only from the settings, since a phishing site could put its own address in a request. */
export const officialDomains = ({ site }: Config) => [
  ...new Set([...(site.publicUrl ? [site.publicUrl] : []), ...site.domains]),
];

function firebaseWebConfig({ firebase }: Config) {
  if (!firebase) return undefined;
  const { apiKey, authDomain, projectId, emulatorUrl = '' } = firebase;
  return { apiKey, authDomain, projectId, emulatorUrl };
}

function siteInfo(services: Services) {
  const { config } = services;
  const domainRoute = officialDomains(config);
  return {
    ...describeContacts(config),
    resources: downloadResources(config),
    whitelabel: services.flags,
    register: { ...registerSettings(config), fields: fieldRules(services) },
    publicKey: services.envelopeKey.publicKey,
    logoutByHash: true,
    liveUpdates: config.site.liveUpdates,
    appReportPercent: config.site.appReportPercent,
    passkeyOrigins: services.flags.SECPRIV ? passkeyOrigins(config) : undefined,
    firebase: firebaseWebConfig(config),
    mainDomain: domainRoute[0] ?? '',
    domainRoute,
    mobileTemplate: config.site.mobileTemplate,
    paths: servicePaths(config),
    imageCDNs: config.site.imageCDNs,
  };
}

export const siteStatus = (services: Services, visit: Visit) => ({
  status: siteState(visit),
  maintenance: visit.maintenance,
  regionRestriction: visit.regionRestricted,
  location: { ip: visit.address },
  info: siteInfo(services),
});

import * as v from 'valibot';
import { OperatorError } from '../operator-error.ts';
import { AddressRange, Origin } from './values.ts';

const Group = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.looseObject({}),
);
const Site = v.pipe(Group, v.looseObject({ trustedProxies: v.optional(v.array(v.unknown()), []) }));
const Settings = v.pipe(Group, v.looseObject({ site: v.optional(Site, {}) }));

function checked(name: string, schema: v.GenericSchema<string>, value: string) {
  const result = v.safeParse(schema, value);
  if (!result.success) throw new OperatorError(`${name}: ${result.issues[0].message}, but found "${value}"`);
  return result.output;
}

/** Adds the addresses that only the deployment knows, such as that of a proxy in the next container. */
export function withAddresses(settings: unknown, variables: NodeJS.ProcessEnv): unknown {
  const url = variables.LANTERN_PUBLIC_URL?.trim();
  const publicUrl = url ? checked('LANTERN_PUBLIC_URL', Origin, url) : undefined;
  const proxies = (variables.LANTERN_TRUSTED_PROXIES?.match(/[^\s,]+/g) ?? []).map((range) =>
    checked('LANTERN_TRUSTED_PROXIES', AddressRange, range),
  );
  const parsed = v.safeParse(Settings, settings);
  // Settings of another shape are left for the config's own check to explain.
  if (!parsed.success || (!publicUrl && proxies.length === 0)) return settings;
  const { site } = parsed.output;
  return { ...parsed.output, site: { publicUrl, ...site, trustedProxies: [...site.trustedProxies, ...proxies] } };
}

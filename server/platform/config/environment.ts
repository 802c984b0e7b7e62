import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { readSecrets, type Secrets } from './secrets.ts';
import { isLoopback } from './values.ts';

export const DATABASE_DEFAULTS = { poolSize: 10, timeoutSeconds: 10 };
export type DatabaseSettings = typeof DATABASE_DEFAULTS & { directUrl?: string; preparesStatements?: boolean };

export interface Environment {
  port: number;
  host: string;
  metrics: { host: string; port: number } | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  database: DatabaseSettings;
  configFile: string | undefined;
  demo: boolean;
  logsRequests: boolean;
  secrets: Secrets;
}

function readNumber(name: string, value: string, min: number, max: number): number {
  if (/^\d{1,5}$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new OperatorError(`${name} must be a number from ${min} to ${max}, but is "${value}"`);
}

function readSwitch(name: string, value: string): boolean {
  if (/^(1|true|on|yes)$/i.test(value)) return true;
  if (/^(0|false|off|no)$/i.test(value)) return false;
  throw new OperatorError(`${name} must be 1 or 0, but is "${value}"`);
}

export const DEFAULT_CONFIG_FILE = 'lantern.jsonc';

/** An empty `LANTERN_CONFIG` asks for the defaults, even when the folder has a config file. */
export function configFileOf({ LANTERN_CONFIG: named }: NodeJS.ProcessEnv): string | undefined {
  if (named !== undefined) return named.trim() || undefined;
  return existsSync(DEFAULT_CONFIG_FILE) ? DEFAULT_CONFIG_FILE : undefined;
}

export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const read = (name: string) => variables[name]?.trim() || undefined;
  const host = read('HOST') ?? '127.0.0.1';
  const [databaseUrl, directUrl] = ['DATABASE_URL', 'DATABASE_DIRECT_URL'].map((name) => {
    const url = read(name);
    if (!url || /^postgres(ql)?:\/\//.test(url)) return url;
    // The value is not echoed: it holds a password.
    throw new OperatorError(`${name} must start with postgres:// or postgresql://`);
  });
  if (directUrl && !databaseUrl) throw new OperatorError('DATABASE_DIRECT_URL needs DATABASE_URL');
  const switchOf = (name: string) => {
    const value = read(name);
    return value === undefined ? undefined : readSwitch(name, value);
  };
  const numberOf = (name: string, fallback: number, min: number, max: number) =>
    readNumber(name, read(name) ?? String(fallback), min, max);
  const demo = switchOf('LANTERN_DEMO') ?? (!databaseUrl && isLoopback(host));
  const port = numberOf('PORT', 4173, 0, 65_535);
  const metrics = read('METRICS_PORT')
    ? { host: read('METRICS_HOST') ?? host, port: numberOf('METRICS_PORT', 0, 0, 65_535) }
    : undefined;
  if (port > 0 && metrics?.port === port)
    throw new OperatorError(`METRICS_PORT must differ from PORT, which is ${port}`);
  return {
    port,
    host,
    metrics,
    dataDir: resolve(read('DATA_DIR') ?? 'lantern-data'),
    databaseUrl,
    database: {
      poolSize: numberOf('DATABASE_POOL_SIZE', DATABASE_DEFAULTS.poolSize, 2, 1000),
      timeoutSeconds: numberOf('DATABASE_TIMEOUT_SECONDS', DATABASE_DEFAULTS.timeoutSeconds, 1, 3600),
      directUrl,
      preparesStatements: switchOf('DATABASE_PREPARED_STATEMENTS'),
    },
    configFile: configFileOf(variables),
    demo,
    // The demo prints SMS codes in the terminal, where request lines would bury them.
    logsRequests: switchOf('LANTERN_LOG_REQUESTS') ?? !demo,
    secrets: readSecrets(read),
  };
}

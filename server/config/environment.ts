import { resolve } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { readSecrets, type Secrets } from './secrets.ts';
import { isLoopback } from './values.ts';

export interface Environment {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  configFile: string | undefined;
  demo: boolean;
  secrets: Secrets;
}

function readPort(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new OperatorError(`PORT must be a number from 0 to 65535, but is "${value}"`);
}

function readSwitch(name: string, value: string): boolean {
  if (/^(1|true|on|yes)$/i.test(value)) return true;
  if (/^(0|false|off|no)$/i.test(value)) return false;
  throw new OperatorError(`${name} must be 1 or 0, but is "${value}"`);
}

export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const read = (name: string) => variables[name]?.trim() || undefined;
  const host = read('HOST') ?? '127.0.0.1';
  const databaseUrl = read('DATABASE_URL');
  // The value is not echoed: it holds a password.
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new OperatorError('DATABASE_URL must start with postgres:// or postgresql://');
  }
  const demo = read('LANTERN_DEMO');
  return {
    port: readPort(read('PORT') ?? '4173'),
    host,
    dataDir: resolve(read('DATA_DIR') ?? 'lantern-data'),
    databaseUrl,
    configFile: read('LANTERN_CONFIG'),
    demo: demo ? readSwitch('LANTERN_DEMO', demo) : !databaseUrl && isLoopback(host),
    secrets: readSecrets(read),
  };
}

import type { GameProvider } from '#contract/studio-host.ts';
import type { Config } from './config/schema.ts';
import type { Db } from './db/database.ts';

/** All that the gateway's handlers reach outside themselves. */
export interface Services {
  config: Config;
  db: Db;
  now: () => Date;
  providers: ReadonlyMap<string, GameProvider>;
  logError: (error: unknown) => void;
}

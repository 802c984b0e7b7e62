import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Draw } from '../catalogue/lottery.ts';
import type { Receipt } from './receipt.ts';
import type { StudioLanguage } from './studio-languages.ts';
import type { Listing } from './studio-titles.ts';

/** How the site looks, for the games to match. */
export interface SiteBrand {
  name: string;
  /** A path on the gateway. It is null for a site that has no logo of its own. */
  logoUrl: string | null;
  /** The design tokens of the dark theme that the brand changes, as CSS variables. */
  colours: Record<string, string>;
}

/** Turns a secret into the text that is stored, and back. */
export interface ColumnCipher {
  encrypt: (value: string) => string;
  decrypt: (stored: string) => string;
}

/** What the gateway's process provides to a game studio that runs inside it. */
export interface StudioHost {
  /** The studio keeps its own tables here. The embedded database has one connection: never call the wallet inside a transaction. */
  db: PgDatabase<PgQueryResultHKT>;
  /** For the studio's key and seeds. Without it, they are stored as they are. */
  cipher?: ColumnCipher;
  /** Applies a folder of SQL migrations, recording them in the named table. */
  migrate(folder: string, table: string): Promise<void>;
  /** Sends a signed request to the gateway. Only the path of its URL counts. */
  callWallet(request: Request): Promise<Response>;
  /** What the site puts into each new jackpot, in minor units. Without it, the pool starts from zero. */
  jackpotSeed?: {
    amount: number;
    /** Books coins that enter the pool, or with a negative amount leave it, in the transaction that changes the pool. */
    fund(tx: StudioHost['db'], amount: number): Promise<void>;
  };
  brand?(): Promise<SiteBrand>;
  /** Without them, the games have only the studio's own languages. */
  languages?: readonly StudioLanguage[];
  /** Whether the site lets players buy a slot's feature. Without it, they may. */
  offersFeatureBuy?(): Promise<boolean>;
  /** What the site's catalogue says about a title. It reads the database, so it must not be called inside a transaction. */
  listing?(gameId: string): Promise<Listing | undefined>;
  now(): Date;
  /** The folder that holds `package.json`. */
  packageRoot: string;
  /** Origins that may frame a game, besides the gateway's own. */
  appOrigins: readonly string[];
  logError(error: unknown): void;
}

/** The return to player of a game's worst and best bet, as fractions of 1. */
export interface StatedReturn {
  least: number;
  most: number;
}

export interface GameProvider {
  id: string;
  /** A URL or a path, in which `{token}`, `{gameId}`, `{language}`, `{playType}` and `{prizeMode}` are filled in. */
  launchUrl: string;
  /** PEM key that checks the provider's wallet calls. */
  publicKey: string;
  display: 'frame' | 'window';
  /** The frame may use its own origin's storage. */
  keepsOrigin?: boolean;
  /** The provider's jackpot pool, in minor units. */
  jackpotTotal?(): Promise<number>;
  /** It includes what comes back through the jackpot. */
  statedReturn?(gameId: string, listing?: Listing): StatedReturn;
  /** Undefined for a game that has no scheduled draw. */
  drawClock?(gameId: string, listing?: Listing): Promise<Omit<Draw, 'nodeId'> | undefined>;
  /** `roundId` is the one sent with the bet. Undefined unless it is this user's round, and its stake was taken. */
  receipt?(userId: string, roundId: string): Promise<Receipt | undefined>;
  /** Reveals the user's server seed and starts another. False while a round is using it. */
  rotateSeed?(userId: string): Promise<boolean>;
  /** Sends the wins and rollbacks that are due. The host waits for it before it pays a commission. */
  settleOpenRounds?(signal?: AbortSignal): Promise<void>;
  /** Takes one short step of deleting what has expired. Every hour the host repeats it until it returns false. */
  upkeep?(): Promise<boolean>;
}

export interface DemoRound {
  token: string;
  /** A key is played once, however often it is sent. */
  key: string;
  stake: number;
}

export interface Studio {
  provider: GameProvider;
  /** Answers every request under `/studio/`. */
  fetch(request: Request): Response | Promise<Response>;
  /** Settles drawn tickets, and rounds that a crash left open. The host calls it at start and every minute. */
  settleOpenRounds(signal?: AbortSignal): Promise<void>;
  /** Plays a real round of the token's game, on a bet of the studio's choice. It may ask to be called again later. */
  playDemoRound(round: DemoRound): Promise<{ retryAfterMs: number } | undefined>;
}

export const SANDBOX_PROVIDER = 'sandbox';

export type CreateStudio = (host: StudioHost) => Promise<Studio>;

/** Where the studio's migrations are, from the package's root, and the table that records them. Backups need both. */
export const STUDIO_MIGRATIONS = { folder: 'studio/server/migrations', table: 'studio_migrations' };

/** The columns that go through the host's cipher, by table. The host encrypts their rows when it first gets a secret. */
export const STUDIO_SECRET_COLUMNS = {
  studio_draw_secrets: ['secret'],
  studio_players: ['server_seed', 'next_server_seed'],
  studio_rounds: ['server_seed'],
  studio_signing_keys: ['private_key'],
};

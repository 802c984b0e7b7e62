import type { I18n } from '@lingui/core';
import type { StudioHost } from '#contract/play/studio-host.ts';
import type { Mode } from '../shared/protocol.ts';
import type { Title } from '../shared/titles.ts';
import type { DrawSecret } from './schema.ts';
import type { Wallet } from './wallet.ts';

export type Database = StudioHost['db'];

export interface StudioContext {
  host: StudioHost;
  /** One for each language. */
  translators: I18n[];
  wallet: Wallet;
  drawSecret: DrawSecret;
}

/** A play session: one launch of a game. */
export interface Session {
  id: string;
  token: string;
  playerId: string;
  gameId: string;
  title: Title;
  currency: string;
  mode: Mode;
  startedAt: Date;
}

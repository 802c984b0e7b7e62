import { join } from 'node:path';
import { setupI18n } from '@lingui/core';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { SANDBOX_PROVIDER, STUDIO_MIGRATIONS, type CreateStudio } from '#contract/play/studio-host.ts';
import { cataloguesWith } from '../shared/languages.ts';
import { createApi } from './api.ts';
import type { StudioContext } from './context.ts';
import { playDemoRound } from './demo-round.ts';
import { drawClock, loadDrawSecret } from './draws.ts';
import { jackpotTotal, openJackpot, seedAmountOf } from './jackpot.ts';
import { pageFiles } from './page-files.ts';
import { findReceipt } from './receipts.ts';
import { settleOpenRounds } from './recovery.ts';
import { Refusal } from './refusal.ts';
import { deleteExpiredSession } from './retention.ts';
import { sandboxHeaders } from './sandbox-headers.ts';
import { setColumnCipher } from './secret-text.ts';
import { rotateUnlessInUse } from './seeds.ts';
import { loadSigningKey } from './signing-key.ts';
import { statedReturn } from './stated-return.ts';
import { listedTitle } from './titles.ts';
import { createWallet } from './wallet.ts';

export const createStudio: CreateStudio = async (host) => {
  if (host.cipher) setColumnCipher(host.cipher);
  await host.migrate(join(host.packageRoot, STUDIO_MIGRATIONS.folder), STUDIO_MIGRATIONS.table);
  const { publicKey, privateKey } = await loadSigningKey(host.db, SANDBOX_PROVIDER);
  await openJackpot(host);
  const { languages = [] } = host;
  const messages = cataloguesWith(languages);
  const studio: StudioContext = {
    host,
    translators: Object.keys(messages).map((locale) => setupI18n({ locale, messages })),
    wallet: createWallet(host, privateKey),
    drawSecret: await loadDrawSecret(host),
  };

  const app = new Hono()
    .use(sandboxHeaders(host.appOrigins))
    // The page's origin is `null`. Allowing any origin is safe, because only the game token grants access.
    .use(cors({ allowMethods: ['GET', 'POST'], allowHeaders: ['Authorization', 'Content-Type'], maxAge: 7200 }))
    .route('/studio/api', createApi(studio))
    .route('/studio', pageFiles(host))
    .notFound(() => new Refusal('request.not_found').toResponse())
    .onError((error) => {
      if (error instanceof Refusal) return error.toResponse();
      host.logError(error);
      return new Refusal('server.error').toResponse();
    });

  return {
    provider: {
      id: SANDBOX_PROVIDER,
      launchUrl:
        '/studio/play?gameId={gameId}&language={language}&playType={playType}&prizeMode={prizeMode}#token={token}',
      publicKey,
      display: 'frame',
      jackpotTotal: () => jackpotTotal(host.db),
      statedReturn: (gameId, listing) => statedReturn(listedTitle(gameId, listing), seedAmountOf(host)),
      drawClock: (gameId, listing) => Promise.resolve(drawClock(studio, listedTitle(gameId, listing))),
      receipt: (userId, roundId) => findReceipt(studio, userId, roundId),
      rotateSeed: (userId) => rotateUnlessInUse(host.db, userId),
      settleOpenRounds: (signal) => settleOpenRounds(studio, signal),
      upkeep: () => deleteExpiredSession(studio),
    },
    fetch: (request) => app.fetch(request),
    settleOpenRounds: (signal) => settleOpenRounds(studio, signal),
    playDemoRound: (round) => playDemoRound(studio, round),
  };
};

import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { vendorBet } from '#contract/play/wallet-protocol.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { repeat } from '../measure.ts';
import { CLIENTS, inEveryClient, keepSending, send } from './clients.ts';

export const PROVIDER = 'bench';
const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });

/** Writes a config file with the provider, and with enough coins for every bet. Gives its path. */
export function providerConfig() {
  const folder = temporaryFolder();
  const provider = { launchUrl: 'https://games.example/#token={token}', publicKey: 'bench.pem' };
  const config = { games: { providers: { [PROVIDER]: provider } }, wallet: { welcomeCoins: 1_000_000 } };
  writeFileSync(join(folder, 'bench.pem'), keys.publicKey.export({ type: 'spki', format: 'pem' }));
  writeFileSync(join(folder, 'lantern.jsonc'), JSON.stringify(config));
  return join(folder, 'lantern.jsonc');
}

async function signedBet({ token, gameId }) {
  const id = randomUUID();
  const body = JSON.stringify({ token, gameId, transactionId: id, roundId: id, amount: 100, currency: 'COIN' });
  const signature = (await promisify(sign)('sha256', Buffer.from(body), keys.privateKey)).toString('base64');
  return { path: vendorBet.path, body, headers: { 'X-Provider': PROVIDER, 'X-Signature': signature } };
}

/**
 * Gives each client a member, warms the gateway up, and returns the function that gives a client's next bet. Enough
 * bets for `seconds` are signed beforehand, so that the provider's work is not timed.
 */
export async function signedBets(url, seconds) {
  const { call, newMember } = gatewayClient(url);
  const [{ gameId }] = (await call('gameList')).value.games;
  const players = await repeat(
    async () => ({ gameId, token: (await (await newMember()).launch(gameId)).gameToken }),
    CLIENTS,
  );
  const signNext = (client) => signedBet(players[client]);
  await inEveryClient(async (client) => send(url, await signNext(client)));
  const warmUp = await keepSending(url, signNext, Math.min(seconds, 4));
  // The warm-up signs as it goes, so the load itself is faster.
  const each = Math.ceil((2.5 * seconds * warmUp.count) / warmUp.seconds / CLIENTS);
  const queues = await inEveryClient((client) => repeat(() => signNext(client), each));
  return (client) => queues[client].pop() ?? signNext(client);
}

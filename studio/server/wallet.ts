import { createPrivateKey, sign } from 'node:crypto';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import { readAnswer } from '#contract/core/answer.ts';
import type { Call, InputOf, OutputOf } from '#contract/core/call.ts';
import { SANDBOX_PROVIDER, type StudioHost } from '#contract/play/studio-host.ts';
import { PROVIDER_HEADER, SIGNATURE_HEADER, vendorUserInfo } from '#contract/play/wallet-protocol.ts';
import { refusalMessage } from '../shared/refusal-message.ts';
import { Refusal } from './refusal.ts';

const KEPT_SIGNATURES = 20_000;

/** The wallet refused, so this request moved no coins. */
export class WalletRefusal extends Refusal {}

/** No answer arrived, so the request may or may not have been applied. */
class WalletUnreachable extends Refusal {
  constructor(cause: unknown) {
    super('studio.wallet_unreachable');
    this.cause = cause;
  }
}

/** Makes one signed call. It fails with `WalletRefusal` or `WalletUnreachable`. */
export type Wallet = <C extends Call>(call: C, input: InputOf<C>) => Promise<OutputOf<C>>;

export function createWallet(host: StudioHost, privateKeyPem: string): Wallet {
  const privateKey = createPrivateKey(privateKeyPem);
  // Signing is the slowest step of a round, so it runs on another thread.
  const signatureOf = async (body: string) =>
    (await promisify(sign)('sha256', Buffer.from(body), privateKey)).toString('base64');
  const repeated = new LRUCache<string, string>({ max: KEPT_SIGNATURES });

  // Every request asks whose token it has, with the same body and so the same signature.
  async function signOnce(body: string) {
    const signature = repeated.get(body) ?? (await signatureOf(body));
    repeated.set(body, signature);
    return signature;
  }

  async function exchange<C extends Call>(call: C, input: InputOf<C>) {
    const body = JSON.stringify(input);
    const headers = {
      'Content-Type': 'application/json',
      'Content-Length': String(Buffer.byteLength(body)),
      [PROVIDER_HEADER]: SANDBOX_PROVIDER,
      [SIGNATURE_HEADER]: await (call.path === vendorUserInfo.path ? signOnce(body) : signatureOf(body)),
    };
    const url = new URL(call.path, 'http://wallet.invalid');
    const response = await host.callWallet(new Request(url, { method: 'POST', headers, body }));
    const text = await response.text();
    return { answer: readAnswer<C['output']>(call.output, response, text), text };
  }

  return async (call, input) => {
    const { answer, text } = await exchange(call, input).catch((error: unknown) => {
      throw new WalletUnreachable(error);
    });
    if (answer.ok) return answer.value;
    const { code, detail } = answer.failure;
    if (code === undefined || code === 'server.error') throw new WalletUnreachable(answer.failure);
    throw new WalletRefusal(code, detail, refusalMessage(text));
  };
}

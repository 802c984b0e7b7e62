import * as v from 'valibot';
import type { Call } from '../core/call.ts';
import { Money, text } from '../core/fields.ts';

/** Names the game provider whose public key checks the signature. */
export const PROVIDER_HEADER = 'X-Provider';
/** Base64 RSA-SHA256 (PKCS #1 v1.5) over the raw bytes of the body. */
export const SIGNATURE_HEADER = 'X-Signature';

/** The largest single bet or win, in minor units. */
export const MAX_AMOUNT = 1_000_000_000_00;

const Id = v.pipe(text(128), v.nonEmpty());
const Amount = v.pipe(Money, v.minValue(0), v.maxValue(MAX_AMOUNT));
const Balance = v.object({ userId: v.string(), balance: Money, currency: v.string() });

const vendorCall = { method: 'POST', moduleId: 'FUNDTRANS3', access: 'vendor', cache: 'live', retry: 'safe' } as const;
const tokenErrors = ['wallet.bad_signature', 'wallet.token_invalid', 'wallet.token_expired'] as const;

/** Who a game token belongs to, and which game it was issued for. */
export const vendorUserInfo = {
  ...vendorCall,
  path: '/wps/vendor/user/info',
  input: v.object({ token: Id }),
  output: v.object({
    userId: v.string(),
    gameId: v.string(),
    /** `FREE_CURRENCY` asks for free play: the provider lends its own credit, and the wallet takes no bet. */
    currency: v.string(),
    /** A trial account's rounds neither feed nor win a jackpot. */
    trial: v.optional(v.boolean(), false),
  }),
  errors: tokenErrors,
} satisfies Call;

export const vendorBalance = {
  ...vendorCall,
  path: '/wps/vendor/user/balance',
  input: v.object({ token: Id }),
  output: Balance,
  errors: tokenErrors,
} satisfies Call;

export const vendorBet = {
  ...vendorCall,
  path: '/wps/vendor/transaction/bet',
  input: v.object({ token: Id, transactionId: Id, roundId: Id, gameId: Id, amount: Amount, currency: Id }),
  output: Balance,
  errors: [
    ...tokenErrors,
    'wallet.wrong_currency',
    'wallet.insufficient_funds',
    'wallet.limit_reached',
    'wallet.on_break',
    'wallet.reality_check',
    'wallet.transaction_conflict',
    'wallet.bet_rolled_back',
  ],
} satisfies Call;

/** Wins and rollbacks name the user and carry no token, since they must settle after the token has expired. */
export const vendorWin = {
  ...vendorCall,
  path: '/wps/vendor/transaction/win',
  alwaysOpen: true,
  input: v.object({
    userId: Id,
    transactionId: Id,
    betTransactionId: Id,
    amount: Amount,
    currency: Id,
    /** The amount includes the provider's jackpot pool. */
    isJackpot: v.optional(v.boolean(), false),
  }),
  output: Balance,
  errors: [
    'wallet.bad_signature',
    'wallet.wrong_currency',
    'wallet.transaction_conflict',
    'wallet.bet_unknown',
    'wallet.bet_rolled_back',
  ],
} satisfies Call;

export const vendorRollback = {
  ...vendorCall,
  path: '/wps/vendor/transaction/rollback',
  alwaysOpen: true,
  input: v.object({ userId: Id, transactionId: Id, betTransactionId: Id }),
  output: Balance,
  errors: ['wallet.bad_signature', 'wallet.transaction_conflict', 'wallet.bet_unknown', 'wallet.bet_paid'],
} satisfies Call;

import { PROPOSED_KEYS, type ProposedKey } from '#contract/staff/setup.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { valueAt } from '#server/site/settings/apply-overrides.ts';
import { changeSettings } from '#server/site/settings/change-settings.ts';

type Coins = number | number[];

/**
 * A sign-in pays at least half of the free top-up, where by default it pays a two-hundredth. The top-up alone still
 * buys 200 rounds at the lowest stake, and a run of sign-ins rises gently, so that a missed day costs little.
 */
const PROPOSED: Record<ProposedKey, Coins> = {
  'wallet.welcomeCoins': 1000,
  'wallet.trialCoins': 200,
  'wallet.dailyTopUpCoins': 200,
  'rewards.signInCoins': [100, 110, 120, 130, 140, 150, 200],
  'rewards.missionCoins': 150,
};

export const compareRewards = (config: Config) =>
  PROPOSED_KEYS.map((key) => ({ key, value: valueAt(config, key) as Coins, proposed: PROPOSED[key] }));

/** Saves them as overrides, which an admin can change or undo. */
export const adoptProposedRewards = (context: Parameters<typeof changeSettings>[0], changedBy: string) =>
  changeSettings(
    context,
    PROPOSED_KEYS.map((key) => ({ key, value: PROPOSED[key] })),
    changedBy,
  );

import * as v from 'valibot';
import { NoInput, text } from '../core/fields.ts';
import { staffRead, staffWrite, type StaffCall } from './staff-call.ts';

const roles = ['admin'] as const;

/** The tags of the help articles that have a template. */
export const POLICY_TAGS = ['terms', 'privacy'] as const;
export type PolicyTag = (typeof POLICY_TAGS)[number];

export const MAX_OPERATOR_LENGTH = 120;

const Policy = v.object({
  tag: v.picklist(POLICY_TAGS),
  /** The help article. It is null while the site has none of its own. */
  id: v.nullable(v.string()),
  /** `hidden` is a draft, or outside its dates. */
  state: v.picklist(['missing', 'hidden', 'unreviewed', 'ready']),
});
export type Policy = v.InferOutput<typeof Policy>;

/** Each check of the readiness list, and what it can find. */
export const READINESS_PROBLEMS = {
  demo: ['on'],
  games: ['none'],
  https: ['no-address', 'plain'],
  proxy: ['none', 'untrusted', 'everyone'],
  terms: ['missing', 'hidden', 'unreviewed'],
  privacy: ['missing', 'hidden', 'unreviewed'],
  recovery: ['no-service', 'switched-off'],
  contacts: ['none'],
  backup: ['never', 'old'],
} as const;
export type CheckName = keyof typeof READINESS_PROBLEMS;
export type ProblemOf<Name extends CheckName> = (typeof READINESS_PROBLEMS)[Name][number];

export const RECENT_BACKUP_HOURS = 48;

const ReadinessCheck = v.object({
  name: v.picklist(Object.keys(READINESS_PROBLEMS) as CheckName[]),
  /** Null when the check has passed. */
  problem: v.nullable(v.picklist([...new Set(Object.values(READINESS_PROBLEMS).flat())])),
  /** The address that the check is about, or the time of the last backup. */
  detail: v.optional(v.string()),
});
export type ReadinessCheck = v.InferOutput<typeof ReadinessCheck>;

export const PROPOSED_KEYS = [
  'wallet.welcomeCoins',
  'wallet.trialCoins',
  'wallet.dailyTopUpCoins',
  'rewards.signInCoins',
  'rewards.missionCoins',
] as const;
export type ProposedKey = (typeof PROPOSED_KEYS)[number];

const Coins = v.union([v.number(), v.array(v.number())]);

/** How far the site is set up. It is worked out from the settings and the content, however they were made. */
export const staffSetup = {
  ...staffRead,
  path: '/wps/staff/setup',
  roles,
  input: NoInput,
  output: v.object({
    isDemo: v.boolean(),
    /** Empty where the app is at the office's own address. */
    publicUrl: v.string(),
    done: v.object({
      brand: v.boolean(),
      contacts: v.boolean(),
      policies: v.boolean(),
      games: v.boolean(),
      rewards: v.boolean(),
    }),
    policies: v.array(Policy),
    rewards: v.array(v.object({ key: v.picklist(PROPOSED_KEYS), value: Coins, proposed: Coins })),
    readiness: v.array(ReadinessCheck),
  }),
} satisfies StaffCall;

/** Publishes, from its template, each policy that the site lacks. */
export const staffAddPolicies = {
  ...staffWrite,
  path: '/wps/staff/setup/policies/add',
  roles,
  input: v.object({ operator: v.pipe(text(MAX_OPERATOR_LENGTH), v.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Must be one line')) }),
  output: v.object({ added: v.array(v.picklist(POLICY_TAGS)) }),
  errors: ['staff.demo_is_on'],
} satisfies StaffCall;

/** Takes the template's warning off a policy. */
export const staffApprovePolicy = {
  ...staffWrite,
  path: '/wps/staff/setup/policies/approve',
  roles,
  input: v.object({ tag: v.picklist(POLICY_TAGS) }),
  output: v.null(),
  errors: ['staff.not_found'],
} satisfies StaffCall;

/** Adds those of the bundled games and help articles that the site lacks. */
export const staffAddStarter = {
  ...staffWrite,
  path: '/wps/staff/setup/starter',
  roles,
  slow: true,
  input: NoInput,
  output: v.object({
    games: v.number(),
    articles: v.number(),
    /** The codes that the site uses for vendors of its own. The bundled games under them were left out. */
    takenVendors: v.array(v.string()),
  }),
  errors: ['staff.demo_is_on'],
} satisfies StaffCall;

export const staffUseProposedRewards = {
  ...staffWrite,
  path: '/wps/staff/setup/rewards',
  roles,
  input: NoInput,
  output: v.null(),
} satisfies StaffCall;

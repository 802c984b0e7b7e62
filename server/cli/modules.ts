import { agents } from '#server/agents/module.ts';
import { cashier } from '#server/cashier/module.ts';
import { catalogue } from '#server/catalogue/module.ts';
import { content } from '#server/content/module.ts';
import { identity } from '#server/identity/module.ts';
import { live } from '#server/live/module.ts';
import { messages } from '#server/messages/module.ts';
import { monitoring } from '#server/monitoring/module.ts';
import { platform } from '#server/platform/module.ts';
import { play } from '#server/play/module.ts';
import { privacy } from '#server/privacy/module.ts';
import { push } from '#server/push/module.ts';
import { reports } from '#server/reports/module.ts';
import { rewards } from '#server/rewards/module.ts';
import { site } from '#server/site/module.ts';
import { staff } from '#server/staff/module.ts';
import { wallet } from '#server/wallet/module.ts';
import type { Listener } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import type { MemberTable } from '#server/identity/member-tables.ts';

/** What a module registers in its `module.ts`. */
interface Module {
  handlers: Partial<Handlers>;
  listeners?: Listener[];
  jobs?: Job[];
  memberData?: MemberTable[];
}

/** From the lowest up. */
const modules: Module[] = [
  platform,
  identity,
  wallet,
  cashier,
  messages,
  catalogue,
  play,
  content,
  rewards,
  agents,
  push,
  privacy,
  site,
  reports,
  monitoring,
  staff,
  live,
];

export const handlers: Handlers = {
  ...identity.handlers,
  ...wallet.handlers,
  ...cashier.handlers,
  ...messages.handlers,
  ...catalogue.handlers,
  ...play.handlers,
  ...content.handlers,
  ...rewards.handlers,
  ...agents.handlers,
  ...push.handlers,
  ...privacy.handlers,
  ...site.handlers,
  ...monitoring.handlers,
  ...staff.handlers,
};

export const listeners = modules.flatMap((module) => module.listeners ?? []);

export const jobs = modules.flatMap((module) => module.jobs ?? []);
export const memberData = modules.toReversed().flatMap((module) => module.memberData ?? []);

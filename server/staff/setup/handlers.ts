import type { StaffHandlers } from '../calls/staff-handlers.ts';
import { describeSetup } from './describe-setup.ts';
import { addPolicies, approvePolicy } from './policies.ts';
import { adoptProposedRewards } from './proposed-rewards.ts';
import { addStarter, prepareStarter } from './starter.ts';

export const setupHandlers = {
  staffSetup: (_, context) => describeSetup(context),
  staffAddPolicies: async ({ operator }, context) => ({ added: await addPolicies(context, operator) }),
  async staffApprovePolicy({ tag }, context) {
    await approvePolicy(context, tag);
    return null;
  },
  async staffAddStarter(_, context) {
    const pictures = await prepareStarter(context);
    const added = await context.db.transaction((tx) => addStarter(tx, pictures));
    context.log.after = { games: added.games, articles: added.articles };
    return added;
  },
  async staffUseProposedRewards(_, context) {
    Object.assign(context.log, await adoptProposedRewards(context, context.staff.username));
    return null;
  },
} satisfies Partial<StaffHandlers>;

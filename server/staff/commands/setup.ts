import * as v from 'valibot';
import { MAX_OPERATOR_LENGTH } from '#contract/staff/setup.ts';
import { line } from '#server/platform/config/values.ts';
import { switchArgument } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { withAdvice } from '../setup/advice.ts';
import { addPolicies } from '../setup/policies.ts';
import { adoptProposedRewards, compareRewards } from '../setup/proposed-rewards.ts';
import { checkReadiness } from '../setup/readiness.ts';
import { addStarter, prepareStarter } from '../setup/starter.ts';
import { columns } from '../terminal.ts';

function rewardLines(rewards: ReturnType<typeof compareRewards>, isAdopted: boolean) {
  const rows = rewards.map(({ key, value, proposed }) => [key, String(value), String(proposed)]);
  if (rows.every(([, value, proposed]) => value === proposed)) return ['The proposed reward amounts are in use.'];
  return [
    '',
    isAdopted
      ? 'The reward amounts have changed:'
      : 'At these amounts coins matter. "lantern starter --rewards" uses them:',
    ...columns([isAdopted ? ['SETTING', 'BEFORE', 'NOW'] : ['SETTING', 'NOW', 'PROPOSED'], ...rows]),
  ];
}

const starterCommand = defineCommand({
  name: 'starter',
  help: "Add the bundled games, help and policy templates as the site's own",
  arguments: {
    rewards: switchArgument('Also use the proposed reward amounts'),
    operator: {
      kind: 'option',
      help: 'Who runs the site, for the terms and the privacy notice',
      schema: v.optional(line(MAX_OPERATOR_LENGTH)),
    },
  },
  prepare: (_, context) => prepareStarter(context),
  async run({ rewards: isAdopted, operator = '' }, context, pictures) {
    const added = await addStarter(context.db, pictures);
    const policies = await addPolicies(context, operator);
    if (isAdopted) await adoptProposedRewards(context, 'lantern starter');
    return { ...added, policies, rewards: compareRewards(context.config), isAdopted };
  },
  print: ({ games, articles, takenVendors, policies, rewards, isAdopted }) => [
    games + articles > 0
      ? `Added ${games} games and ${articles} help articles.`
      : 'There were no games or help articles to add.',
    ...takenVendors.map(
      (code) => `Left out the games of ${code}, because your vendor with that code has another provider.`,
    ),
    ...policies.map((tag) => `Published the article "${tag}" from a template, marked as unreviewed.`),
    ...rewardLines(rewards, isAdopted),
  ],
});

const doctorCommand = defineCommand({
  name: 'doctor',
  isRead: true,
  help: 'Say what the site lacks before it opens, and what to do about it',
  arguments: {},
  async run(_, context) {
    const checks = (await checkReadiness(context)).map(withAdvice);
    return { isReady: checks.every(({ problem }) => !problem), checks };
  },
  print: ({ isReady, checks }) => [
    ...columns(checks.map(({ problem, title, advice }) => [problem ? 'TO DO' : 'ok', title, advice])),
    isReady ? 'The site is ready.' : `To do: ${checks.filter(({ problem }) => problem).length} of ${checks.length}.`,
  ],
  hasFailed: ({ isReady }) => !isReady,
});

export const setupCommands = [starterCommand, doctorCommand];

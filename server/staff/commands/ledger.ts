import { formatCoins } from '#contract/core/coins.ts';
import { checkAndRecordLedger, describeProblems } from '#server/monitoring/check-ledger.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { defineCommand } from '../command.ts';
import { columns } from '../terminal.ts';

export const ledgerCommand = defineCommand({
  name: 'ledger check',
  isRead: true,
  help: 'Reconcile the ledger, the balances and the game records',
  arguments: {},
  async prepare(_, context) {
    const { problems, accounts } = await checkAndRecordLedger(context);
    if (problems.length > 0) throw new OperatorError(describeProblems(problems));
    return { accounts };
  },
  run: (_, __, checked) => Promise.resolve(checked),
  print: ({ accounts }) => [
    ...columns([
      ['ACCOUNT', 'ENTRIES', 'COINS'],
      ...accounts.map(({ account, entries, sum }) => [account, entries, formatCoins(sum)]),
    ]),
    'The ledger adds up.',
  ],
});

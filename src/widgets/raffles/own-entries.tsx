import { useLingui } from '@lingui/react/macro';
import type { OwnEntries, Raffle } from '#contract/rewards/raffles.ts';
import type { ResourceView } from '#src/data/resource-view.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Note } from '#src/ui/note.tsx';
import { Caption, FactList } from '../layout/cards.tsx';
import styles from './raffles.module.css';

function OwnResult({ raffle, own }: { raffle: Raffle; own: OwnEntries }) {
  const { t } = useLingui();
  // The public result may be newer than the member's saved entries, so it decides who has won.
  const won = raffle.result?.winners.find(({ number }) => own.numbers.includes(number));
  if (!won) return <Caption>{t`None of your entries won this time.`}</Caption>;
  const coins = formatShortCoins(raffle.prizes[won.place - 1] ?? 0);
  return (
    <Note>
      <b>{t`You won ${coins} play coins.`}</b>{' '}
      {own.prize?.paid
        ? t`They have been added to your balance.`
        : t`They will be added shortly. If you are on a break, they wait until it ends.`}
    </Note>
  );
}

interface EntriesProps {
  raffle: Raffle;
  /** Undefined for a visitor or a trial account. */
  state: ResourceView<unknown> | undefined;
  own: OwnEntries | undefined;
}

/** How many entries there are, which of them are the member's, and what they won. */
export function Entries({ raffle, state, own }: EntriesProps) {
  const { t } = useLingui();
  const numbers = own?.numbers ?? [];
  const total = Math.max(raffle.totalEntries, numbers[numbers.length - 1] ?? 0);
  const rows: [string, string][] = [[t`All entries`, String(total)]];
  if (state) rows.unshift([t`Your entries`, state.value ? String(numbers.length) : '–']);
  return (
    <>
      <FactList tiles rows={rows} />
      {state?.failure && !state.value && <Caption>{t`Your entries could not be loaded.`}</Caption>}
      <div aria-live="polite" className={styles.live}>
        {own && raffle.result && <OwnResult raffle={raffle} own={own} />}
      </div>
      {own && (
        <details className={styles.details}>
          <summary>{t`Your entry numbers`}</summary>
          <ul className={styles.numbers}>
            {numbers.map((number) => (
              <li key={number}>{number}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

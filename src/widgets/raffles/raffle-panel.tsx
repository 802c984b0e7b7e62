import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Raffle } from '#contract/rewards/raffles.ts';
import { formatMoment } from '#src/domain/member/fresh-data.ts';
import { Note } from '#src/ui/note.tsx';
import { Caption, FactList, Stack } from '../layout/cards.tsx';
import { TellMe } from '../push/tell-me.tsx';
import { Countdown, useSecondsUntil } from './countdown.tsx';
import { Fairness } from './fairness.tsx';
import { Entries } from './own-entries.tsx';
import { Prizes, Winners } from './prizes.tsx';
import styles from './raffles.module.css';
import { useAwaitedResult, useOwnEntries } from './use-raffles.ts';

function WaysToEnter({ entriesFor }: Pick<Raffle, 'entriesFor'>) {
  const { t } = useLingui();
  const ways = [
    [t`Joining`, entriesFor.join],
    [t`Each daily sign-in after that`, entriesFor.signIn],
    [t`Each mission after that`, entriesFor.mission],
  ] as const;
  return (
    <>
      <h3 className={styles.heading}>{t`How you get entries`}</h3>
      <FactList rows={ways.filter(([, count]) => count > 0).map(([way, count]) => [way, `+${count}`])} />
      <Caption>{t`Playing never gives entries, and nor does a mission that needs play.`}</Caption>
    </>
  );
}

interface RafflePanelProps {
  raffle: Raffle;
  /** The way to enter. It is shown only while the raffle takes entries. */
  action: (hasEntered: boolean) => ReactNode;
}

/** A raffle before its draw, or its result. */
export function RafflePanel({ raffle, action }: RafflePanelProps) {
  const { t } = useLingui();
  const { drawAt, prizes, entriesFor, result } = raffle;
  const seconds = useSecondsUntil(drawAt);
  const { entries, own } = useOwnEntries(raffle);
  useAwaitedResult(raffle);
  const isOpen = !result && seconds !== 0;
  const time = formatMoment(result?.drawnAt ?? drawAt);
  return (
    <Stack>
      <p className={styles.time}>{result ? t`Drawn at ${time}` : t`The draw is at ${time}`}</p>
      {isOpen && <Countdown seconds={seconds} />}
      {!isOpen && !result && <Note>{t`Entries have closed. The result will show here.`}</Note>}
      <Entries raffle={raffle} state={entries} own={own} />
      {isOpen && action(Boolean(own))}
      {own && !result && <TellMe topic="draws" />}
      {result ? (
        <Winners prizes={prizes} winners={result.winners} ownNumbers={own?.numbers ?? []} />
      ) : (
        <Prizes prizes={prizes} />
      )}
      {isOpen && <WaysToEnter entriesFor={entriesFor} />}
      <Fairness raffle={raffle} />
    </Stack>
  );
}

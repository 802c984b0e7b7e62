import { useLingui } from '@lingui/react/macro';
import type { Break } from '#contract/safer-play.ts';
import { formatMoment } from '#src/domain/member-data.ts';
import { Note } from '#src/ui/note.tsx';

export function BreakNote({ of }: { of: Break }) {
  const { t } = useLingui();
  const until = formatMoment(of.until);
  return (
    <Note>
      <b>
        {of.kind === 'exclusion' ? t`You are self-excluded until ${until}.` : t`You are on a time-out until ${until}.`}
      </b>{' '}
      {t`Games, top-ups and promotions are stopped. You can still withdraw.`}
    </Note>
  );
}

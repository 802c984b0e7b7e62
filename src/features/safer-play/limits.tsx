import caret from 'icon:caret-right';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { Limit } from '#contract/cashier/safer-play.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Icon } from '#src/ui/icon.tsx';
import { Card, Line, Lines } from '#src/widgets/layout/cards.tsx';
import { LimitSheet, useLimitTexts } from './limit-sheet.tsx';

function LimitLine({ limit, title }: { limit: Limit; title: string }) {
  const { t } = useLingui();
  const [editing, setEditing] = useState(false);
  const name = { day: t`24 hours`, week: t`7 days`, month: t`30 days` }[limit.period];
  const { amountText, raiseText } = useLimitTexts();
  const used = formatCoins(Math.max(0, limit.used));
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        <Line
          title={name}
          note={
            <>
              {t`${used} so far`}
              {limit.pending && (
                <>
                  <br />
                  {raiseText(limit.pending)}
                </>
              )}
            </>
          }
          value={amountText(limit.amount)}
        >
          <Icon svg={caret} size={16} />
        </Line>
      </button>
      {editing && <LimitSheet limit={limit} title={`${title} · ${name}`} onClose={() => setEditing(false)} />}
    </li>
  );
}

export const Limits = ({ title, note, limits }: { title: string; note: string; limits: Limit[] }) => (
  <Card title={title} note={note}>
    <Lines>
      {limits.map((limit) => (
        <LimitLine key={limit.period} limit={limit} title={title} />
      ))}
    </Lines>
  </Card>
);

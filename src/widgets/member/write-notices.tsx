import cross from 'icon:x';
import { useLingui } from '@lingui/react/macro';
import { Link, useLocation } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { WRITE_KINDS, type WriteKind } from '#contract/core/policies.ts';
import { CHAT_PATH } from '#contract/messages/chat.ts';
import { MEMBER_PATHS } from '#src/domain/navigation/member-paths.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { draftOwnerAtom } from '#src/domain/forms/draft-owner.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { useSettlePendingWrite } from '#src/domain/writes/use-pending-writes.ts';
import {
  setPendingState,
  usePendingWrite,
  useWriteOutcome,
  writeOutcomes,
  type WriteOutcome,
} from '#src/domain/writes/records.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { Button, buttonClass, IconButton } from '#src/ui/controls/button.tsx';
import { FieldError } from '#src/ui/controls/field.tsx';
import { Prompt } from '#src/ui/dialogs/toast.tsx';
import styles from './write-notices.module.css';

const SCREENS = {
  deposit: MEMBER_PATHS.deposit,
  withdrawal: MEMBER_PATHS.withdraw,
  rebate: MEMBER_PATHS.rebate,
  chat: CHAT_PATH,
} as const;

function useResultTexts(kind: WriteKind, amount = 0): Record<WriteOutcome['result'], string> {
  const { t } = useLingui();
  const coins = formatCoins(amount);
  return {
    deposit: {
      applied: t`Your earlier top-up of ${coins} coins went through.`,
      cancelled: t`Your top-up of ${coins} coins did not go through. Nothing was added.`,
      unknown: t`We do not know yet whether your top-up of ${coins} coins went through.`,
    },
    withdrawal: {
      applied: t`Your earlier withdrawal of ${coins} coins went through.`,
      cancelled: t`Your withdrawal of ${coins} coins did not go through. You still have them.`,
      unknown: t`We do not know yet whether your withdrawal of ${coins} coins went through.`,
    },
    rebate: {
      applied: t`Your earlier rebate of ${coins} coins went through.`,
      cancelled: t`Your rebate was not collected. It is still waiting for you.`,
      unknown: t`We do not know yet whether your rebate was collected.`,
    },
    chat: {
      applied: t`Your message to support was sent.`,
      cancelled: t`Your message to support was not sent. You can send it again.`,
      unknown: t`We do not know yet whether your message to support was sent.`,
    },
  }[kind];
}

/** A note for the form that sent a write. It says that the outcome is unknown, and what happens next. */
export function PendingWriteNote({ kind }: { kind: WriteKind }) {
  const { t } = useLingui();
  const member = useAtomValue(draftOwnerAtom);
  const isOnline = useAtomValue(connectivityAtom) === 'online';
  const hasRecord = useVisible().transactions;
  const pending = usePendingWrite(kind);
  const texts = useResultTexts(kind, pending?.amount);
  if (!pending || pending.state === 'sending') return null;
  const isUnknown = pending.state === 'unknown';
  const next = isUnknown ? t`Send it again: it counts only once.` : t`We will tell you as soon as we know.`;
  return (
    <div className={styles.note}>
      <FieldError>
        {[!isOnline && !isUnknown && t`No connection.`, texts.unknown, next].filter(Boolean).join(' ')}
      </FieldError>
      {isUnknown && kind !== 'chat' && (
        <div className={styles.choices}>
          {hasRecord && (
            <Link to={MEMBER_PATHS.transactions} className={buttonClass()}>{t`Check my transactions`}</Link>
          )}
          <Button onClick={() => setPendingState({ member, kind }, pending.key, undefined)}>{t`I have checked`}</Button>
        </div>
      )}
    </div>
  );
}

/** Reports an unsent chat message inline, because a prompt would cover the text box. */
export function UnsentMessageNote() {
  const texts = useResultTexts('chat');
  return useWriteOutcome('chat')?.result === 'cancelled' && <FieldError>{texts.cancelled}</FieldError>;
}

function OutcomePrompt({ kind }: { kind: WriteKind }) {
  const { t } = useLingui();
  useSettlePendingWrite(kind);
  const member = useAtomValue(draftOwnerAtom);
  const isOnItsScreen = useLocation({ select: ({ pathname }) => pathname === SCREENS[kind] });
  const outcome = useWriteOutcome(kind);
  const texts = useResultTexts(kind, outcome?.amount);
  const result = outcome?.result;
  // The write's own screen already shows these outcomes, in the pending note or in the chat thread.
  const isSeen = isOnItsScreen && (result === 'unknown' || (kind === 'chat' && result === 'applied'));
  useEffect(() => {
    if (isSeen) writeOutcomes.write({ member, kind }, undefined);
  }, [isSeen, member, kind]);
  if (!result || isSeen || (isOnItsScreen && kind === 'chat')) return null;
  return (
    <Prompt>
      <p>
        {texts[result]}{' '}
        {result !== 'applied' && !isOnItsScreen && (
          <Link to={SCREENS[kind]} className={styles.link}>{t`Go back to it`}</Link>
        )}
      </p>
      <IconButton
        svg={cross}
        size={18}
        label={t`Close`}
        onClick={() => writeOutcomes.write({ member, kind }, undefined)}
      />
    </Prompt>
  );
}

/** Finds out the outcome of writes whose answers were lost, and shows each until the member dismisses it. */
export const OutcomePrompts = () => WRITE_KINDS.map((kind) => <OutcomePrompt key={kind} kind={kind} />);

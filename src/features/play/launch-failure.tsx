import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { saferPlay } from '#contract/cashier/safer-play.ts';
import type { Failure } from '#contract/core/answer.ts';
import { refusal } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { useFreshResource } from '#src/domain/member/fresh-data.ts';
import { Button, buttonClass } from '#src/ui/controls/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useBreakText } from '#src/widgets/member/break-note.tsx';
import { ErrorState } from '#src/widgets/states/error-state.tsx';
import { NextStep } from '#src/widgets/states/next-step.tsx';

export function HomeLink({ primary }: { primary?: boolean }) {
  const { t } = useLingui();
  return <Link to="/m/home" replace className={buttonClass({ primary })}>{t`Home`}</Link>;
}

export function OnBreak() {
  const { t } = useLingui();
  const failure = refusal('safer.on_break');
  const current = useFreshResource(saferPlay, {}).value?.break;
  const breakText = useBreakText();
  return (
    <EmptyState urgent title={t`You are taking a break`} text={current ? breakText(current) : refusalText(failure)}>
      <HomeLink primary />
      <NextStep code={failure.code} />
    </EmptyState>
  );
}

interface LaunchFailureProps {
  failure: Failure;
  retrying: boolean;
  onRetry: () => void;
}

/** Why a game did not open. Retry is offered only where it can help. */
export function LaunchFailure({ failure, retrying, onRetry }: LaunchFailureProps) {
  const { t } = useLingui();
  if (failure.kind !== 'refused') {
    return (
      <ErrorState failure={failure} retrying={retrying} onRetry={onRetry}>
        <HomeLink />
      </ErrorState>
    );
  }
  if (failure.code === 'safer.on_break') return <OnBreak />;
  const isFinal = failure.code === 'game.not_found' || failure.code === 'game.no_free_play';
  return (
    <EmptyState urgent title={t`The game did not open`} text={refusalText(failure)}>
      {!isFinal && <Button primary busy={retrying} onClick={onRetry}>{t`Retry`}</Button>}
      <HomeLink primary={isFinal} />
    </EmptyState>
  );
}

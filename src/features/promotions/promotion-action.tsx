import { useLingui } from '@lingui/react/macro';
import { Link, useLocation } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Failure } from '#contract/answer.ts';
import { joinPromotion, type PromotionState } from '#contract/promotion-states.ts';
import type { Promotion } from '#contract/promotions.ts';
import { isRegistered } from '#contract/roles.ts';
import { send } from '#src/data/client.ts';
import { asFailure, failureText, refusal } from '#src/domain/failure-text.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { store } from '#src/lib/store.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { showToast } from '#src/ui/toast.tsx';
import { ContentLink } from '#src/widgets/content-link.tsx';
import { Outcome } from './outcome.tsx';
import { keepState } from './promotion-states.ts';

const MAIN_ACTION = { primary: true, wide: true };

/** The button below a promotion, or its outcome once the member has pressed it. */
export function PromotionAction({ promotion, state }: { promotion: Promotion; state: PromotionState | undefined }) {
  const { t } = useLingui();
  const session = useAtomValue(sessionAtom);
  const here = useLocation({ select: ({ href }) => href });
  const [joining, setJoining] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const { id, linkedPromotionId, participation, linkage, action } = promotion;
  const className = buttonClass(MAIN_ACTION);

  if (state) return <Outcome state={state} />;
  if (participation === 'automatic') {
    return (
      linkage && (
        <ContentLink href={linkage} className={className}>
          {action || t`Learn more`}
        </ContentLink>
      )
    );
  }
  const label = participation === 'join' ? t`Join this promotion` : t`Apply for the reward`;
  if (!session) {
    const redirect = participation === 'join' ? here : `/m/activity/apply?id=${encodeURIComponent(id)}`;
    return (
      <Link to="/m/login" search={{ redirect }} className={className}>
        {label}
      </Link>
    );
  }
  const isTrial = !isRegistered(session.type);
  if (participation === 'apply' && !isTrial) {
    return (
      <Link to="/m/activity/apply" search={{ id }} className={className}>
        {label}
      </Link>
    );
  }

  async function join() {
    setFailure(isTrial ? refusal('access.trial_refused') : undefined);
    if (isTrial) return;
    setJoining(true);
    try {
      const joined = await send(joinPromotion, { promotionId: linkedPromotionId });
      if (store.get(sessionAtom)?.token === session?.token) await keepState(joined);
      showToast(t`You have joined this promotion.`);
    } catch (error) {
      setFailure(asFailure(error));
    }
    setJoining(false);
  }
  return (
    <div>
      <Button {...MAIN_ACTION} busy={joining} onClick={() => void join()}>
        {label}
      </Button>
      {failure && <FieldError>{failureText(failure)}</FieldError>}
    </div>
  );
}

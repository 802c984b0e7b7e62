import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { promotionList } from '#contract/rewards/promotions.ts';
import { useResource } from '#src/data/use-resource.ts';
import { useRedirect } from '#src/domain/navigation/use-redirect.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { Note } from '#src/ui/note.tsx';
import { Article } from '#src/widgets/content/article.tsx';
import { PromotionPicture } from '#src/widgets/content/promotion-picture.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { SkeletonOrError } from '#src/widgets/states/skeleton-or-error.tsx';
import { isSettled } from '#src/widgets/states/not-found.tsx';
import { ApplicationForm } from './application-form.tsx';
import { Outcome } from './outcome.tsx';
import { usePromotionStates } from './promotion-states.ts';
import { TimeRange } from './time-range.tsx';

export function ApplyScreen({ id }: { id: string | undefined }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const token = useAtomValue(sessionAtom)?.token;
  const list = useResource(promotionList, {});
  const promotion = list.value?.promotions.find((other) => other.id === id && other.participation === 'apply');
  const state = usePromotionStates()?.value?.states.find(
    ({ promotionId }) => promotionId === promotion?.linkedPromotionId,
  );
  // The list screen handles a promotion that takes no application, and explains a missing one.
  const isMissing = Boolean(list.value) && !promotion && isSettled(list);
  useRedirect(isMissing, () => navigate({ to: '/m/activity', search: { id }, replace: true }));

  const coins = formatCoins(promotion?.amount ?? 0);
  return (
    <Screen title={t`Apply for the reward`}>
      <TitleBar title={t`Apply for the reward`} />
      {promotion ? (
        <Article
          title={promotion.title}
          picture={<PromotionPicture promotion={promotion} />}
          date={<TimeRange promotion={promotion} />}
        >
          {state ? (
            <Outcome state={state} />
          ) : (
            <Note>
              {t`You can apply once.`} {promotion.amount > 0 && t`Approval brings ${coins} play coins.`}
            </Note>
          )}
          {(!state || state.mayRetry) && <ApplicationForm key={`${token} ${id}`} promotion={promotion} />}
        </Article>
      ) : (
        <SkeletonOrError state={{ ...list, value: undefined }} height={420} />
      )}
    </Screen>
  );
}

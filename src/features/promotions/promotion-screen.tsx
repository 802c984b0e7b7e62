import { useLingui } from '@lingui/react/macro';
import { promotionList } from '#contract/rewards/promotions.ts';
import { useResource } from '#src/data/use-resource.ts';
import { Article } from '#src/widgets/content/article.tsx';
import { cardImage, describePromotion, PromotionPicture } from '#src/widgets/content/promotion-picture.tsx';
import { RichText } from '#src/widgets/content/rich-text.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { SkeletonOrError } from '#src/widgets/states/skeleton-or-error.tsx';
import { EndedPromotion } from './ended-promotion.tsx';
import { FurtherPictures } from './further-pictures.tsx';
import { PromotionAction } from './promotion-action.tsx';
import { usePromotionStates } from './promotion-states.ts';
import styles from './promotions.module.css';
import { TimeRange } from './time-range.tsx';

export function PromotionScreen({ id }: { id: string | undefined }) {
  const { t } = useLingui();
  const list = useResource(promotionList, {});
  const promotion = list.value?.promotions.find((other) => other.id === id);
  const state = usePromotionStates()?.value?.states.find(
    ({ promotionId }) => promotionId === promotion?.linkedPromotionId,
  );
  return (
    <Screen title={t`Promotions`} {...(promotion && describePromotion(promotion))}>
      <TitleBar title={t`Promotions`} />
      <SkeletonOrError state={list} height={420} />
      {promotion && (
        <Article
          key={id}
          title={promotion.title}
          picture={
            <div className={cardImage(promotion) && styles.whole}>
              <PromotionPicture promotion={promotion} eager />
            </div>
          }
          date={<TimeRange promotion={promotion} />}
        >
          <RichText of={promotion} />
          <FurtherPictures promotion={promotion} />
          <PromotionAction promotion={promotion} state={state} />
        </Article>
      )}
      {list.value && !promotion && <EndedPromotion id={id} list={list} />}
    </Screen>
  );
}

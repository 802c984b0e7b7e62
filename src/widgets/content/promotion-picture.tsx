import type { Promotion } from '#contract/content/promotion.ts';
import { useLazyPicture } from '#src/lib/use-lazy-picture.ts';
import { Picture } from './picture.tsx';
import styles from './promotion-picture.module.css';

export const cardImage = ({ announcementImages: images }: Promotion) =>
  images.find(({ sequence }) => sequence === 1) ?? images[0];

/** For the head of a page that shows this promotion. */
export const describePromotion = (promotion: Promotion) => ({
  title: promotion.title,
  description: promotion.preview,
  picture: cardImage(promotion)?.url,
});

/** A promotion's first picture with its headline on top. Without a picture, it shows the brand's hero image. */
export function PromotionPicture({ promotion, eager }: { promotion: Promotion; eager?: boolean }) {
  const { kicker, headline, title } = promotion;
  const first = cardImage(promotion);
  const name = <span className={headline || first ? 'visually-hidden' : styles.headline}>{title}</span>;
  const [ref, loading] = useLazyPicture(eager);
  return (
    <span ref={ref} data-theme="dark" className={styles.picture}>
      <Picture
        sources={[first?.url ?? '', '/brand/hero.webp']}
        width={716}
        height={280}
        fetchPriority={eager ? 'high' : undefined}
        {...loading}
      />
      <span className={styles.kicker}>{kicker}</span>
      <span className={styles.headline}>{headline}</span>
      {!headline && name}
    </span>
  );
}

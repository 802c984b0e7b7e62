import { useHasAccount } from '#src/domain/member/unread.ts';
import { useLazyModule } from '#src/platform/use-lazy-module.ts';
import type { PushOfferProps } from './push-offer.tsx';

const load = () => import('./push-offer.tsx');

/** Offers a notification for something that the member is waiting for. Its code loads only for a member. */
export function TellMe(props: PushOfferProps) {
  const loaded = useLazyModule(load, useHasAccount());
  return loaded && <loaded.PushOffer {...props} />;
}

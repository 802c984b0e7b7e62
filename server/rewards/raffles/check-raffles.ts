import { inArray } from 'drizzle-orm';
import { MAX_ENTRIES_AT_ONCE } from '#contract/rewards/raffle-limits.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Problem, Wording } from '#server/platform/wording.ts';
import type { PromotionRow } from '../running-promotions.ts';
import { promotionClaims } from '../tables.ts';
import { lockRaffles } from './sync-raffles.ts';
import { changedTerms } from './terms.ts';

function termsProblem(promotion: PromotionRow): Wording | undefined {
  const { promoKey, participation, startsAt, endsAt, drawAt, prizes, joinEntries, signInEntries, missionEntries } =
    promotion;
  const entries = [joinEntries, signInEntries, missionEntries].filter((count) => count !== null);
  if (promoKey !== 'RAFFLE') {
    const hasTerms = drawAt || prizes.length > 0 || entries.length > 0;
    return hasTerms
      ? (i18n) => i18n._('drawAt, prizes and entries belong to a raffle: set promoKey to RAFFLE')
      : undefined;
  }
  if (!drawAt || prizes.length === 0) return (i18n) => i18n._('a raffle needs drawAt and prizes');
  if (participation !== 'join') return (i18n) => i18n._('a raffle is entered by joining: set participation to join');
  if (drawAt <= startsAt) return (i18n) => i18n._('drawAt is not after startsAt');
  if (endsAt && endsAt < drawAt)
    return (i18n) => i18n._('endsAt is before drawAt, so the raffle would be hidden while it takes entries');
  if (joinEntries === 0) return (i18n) => i18n._('joinEntries is 0, but joining must give an entry');
  if (entries.some((count) => count > MAX_ENTRIES_AT_ONCE)) {
    return (i18n) =>
      i18n._('joinEntries, signInEntries and missionEntries may each be at most {max}', { max: MAX_ENTRIES_AT_ONCE });
  }
  return undefined;
}

/** Returns a function that says why one of these promotions cannot be stored. The answer holds until `tx` ends. */
export async function raffleChecker(tx: Db, all: PromotionRow[]) {
  const entered = (await lockRaffles(tx)).filter(({ entryCount }) => entryCount > 0);
  const raffleIds = all.filter(({ drawAt }) => drawAt).map(({ id }) => id);
  const claimed = await tx
    .selectDistinct({ id: promotionClaims.promotionId })
    .from(promotionClaims)
    .where(inArray(promotionClaims.promotionId, raffleIds));
  return (promotion: PromotionRow): Problem | undefined => {
    const raffle = entered.find(({ id }) => id === promotion.id);
    const changed = raffle ? changedTerms(raffle, promotion) : [];
    if (changed.length > 0) {
      const terms = changed.join(', ');
      return {
        code: 'staff.raffle_has_entries',
        wording: (i18n) =>
          raffle?.drawnAt
            ? i18n._('the raffle has been drawn, so {terms} cannot change: give a new raffle a new id', { terms })
            : i18n._('the raffle has entries, so {terms} cannot change: give a new raffle a new id', { terms }),
      };
    }
    if (!raffle && claimed.some(({ id }) => id === promotion.id)) {
      return {
        code: 'staff.promotion_has_claims',
        wording: (i18n) =>
          i18n._(
            'members have taken part in this promotion, and could not enter it as a raffle: give the raffle a new id',
          ),
      };
    }
    return termsProblem(promotion);
  };
}

import { and, eq } from 'drizzle-orm';
import { isBlank } from '#contract/core/characters.ts';
import { formatCoins } from '#contract/core/coins.ts';
import type { Decision } from '#contract/staff/applications.ts';
import { addToInbox } from '#server/messages/inbox.ts';
import { emit, type EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { localize } from '#server/platform/localized.ts';
import { inEveryLanguage } from '#server/platform/texts.ts';
import { lockWallet } from '#server/wallet/ledger.ts';
import { creditClaim } from './claims.ts';
import { applicationDecided } from './events.ts';
import { findApplication } from './review-applications.ts';
import { takesApplications } from './running-promotions.ts';
import { promotionClaims, type Claim } from './tables.ts';

const paragraphs = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n\n');

function outcomeMessage({ status, promotionId, title, amount, ticketType, reason }: Claim) {
  if (status === 'returned') {
    return {
      title: inEveryLanguage((i18n) => i18n._('Please send your application again')),
      body: inEveryLanguage((i18n, language) =>
        paragraphs(
          i18n._('We could not approve your application for “{title}” yet. You may send it again.', {
            title: localize(title, language),
          }),
          i18n._('Reason: {reason}', { reason }),
        ),
      ),
      link: `/m/activity/apply?id=${encodeURIComponent(promotionId)}`,
    };
  }
  if (status === 'rejected') {
    return {
      title: inEveryLanguage((i18n) => i18n._('Your application was not approved')),
      body: inEveryLanguage((i18n, language) =>
        paragraphs(
          i18n._('We could not approve your application for “{title}”.', { title: localize(title, language) }),
          i18n._('Reason: {reason}', { reason }),
        ),
      ),
    };
  }
  return {
    title: inEveryLanguage((i18n) => i18n._('Your application was approved')),
    body: inEveryLanguage((i18n, language) =>
      paragraphs(
        i18n._('We approved your application for “{title}”.', { title: localize(title, language) }),
        amount > 0 && i18n._('You received {coins} coins.', { coins: formatCoins(amount) }),
        ticketType !== null && i18n._('You received a ticket. You will find it in the reward centre.'),
        reason,
      ),
    ),
  };
}

/** Decides a pending application, pays it if it is approved, and tells the member. */
export function decideApplication(
  context: EventContext,
  id: number,
  status: Decision,
  reason: string,
  decidedBy: string | null = null,
) {
  const { db, now } = context;
  return db.transaction(async (tx) => {
    if (status !== 'approved' && isBlank(reason))
      throw new Refusal('staff.note_required', 'Tell the member why.', { field: 'note' });
    const decidedAt = now();
    const isPending = and(eq(promotionClaims.id, id), eq(promotionClaims.status, 'pending'));
    const [pending] = await tx.select({ memberId: promotionClaims.memberId }).from(promotionClaims).where(isPending);
    // Every transaction locks the wallet before the member's other rows, so that two cannot deadlock.
    if (pending) await lockWallet(tx, pending.memberId);
    const [claim] = pending
      ? await tx.update(promotionClaims).set({ status, reason, decidedAt, decidedBy }).where(isPending).returning()
      : [];
    const application = await findApplication(tx, id);
    if (!claim) {
      const message = `Application ${id} was already ${application.status}. Nothing has changed.`;
      throw new Refusal('staff.application_decided', message);
    }
    if (status === 'returned' && !(await takesApplications({ ...context, db: tx }, claim.promotionId)))
      throw new Refusal(
        'staff.promotion_ended',
        'The promotion takes no more applications. Approve or reject this one.',
      );
    const decided = status === 'approved' ? await creditClaim({ ...context, db: tx }, claim, decidedAt) : claim;
    await addToInbox({ db: tx, now }, claim.memberId, outcomeMessage(decided));
    await emit({ ...context, db: tx }, applicationDecided, claim);
    return application;
  });
}

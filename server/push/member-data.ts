import { eq } from 'drizzle-orm';
import { eraseRows, exportedAndErased, type MemberTable } from '#server/identity/member-tables.ts';
import { pushConsents, pushDeliveries, pushPreferences, pushSubscriptions } from './tables.ts';

const { endpoint, origin, language, savedAt } = pushSubscriptions;

export const memberData: MemberTable[] = [
  {
    table: pushDeliveries,
    export: { omit: 'A row lasts only until its notification is sent.' },
    onClose: { keep: 'Its rows are deleted with their subscriptions.' },
  },
  {
    table: pushSubscriptions,
    export: {
      as: 'pushDevices',
      // The endpoint and the keys are secrets, so the export names only the push service.
      async read({ db }, memberId) {
        const rows = await db
          .select({ endpoint, origin, language, savedAt })
          .from(pushSubscriptions)
          .where(eq(pushSubscriptions.memberId, memberId));
        return rows.map(({ endpoint: url, ...device }) => ({ service: new URL(url).host, ...device }));
      },
    },
    onClose: eraseRows(pushSubscriptions),
  },
  exportedAndErased(pushPreferences, 'pushTopics'),
  exportedAndErased(pushConsents, 'pushConsents'),
];

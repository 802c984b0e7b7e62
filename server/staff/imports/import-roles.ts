import { staffCalls } from '#contract/calls.ts';
import { IMPORT_KINDS, type ImportKind, type Mapping } from '#contract/staff/import-fields.ts';
import type { StaffCall, StaffRole } from '#contract/staff/staff-call.ts';
import { Refusal } from '#server/platform/http/refusal.ts';

/** A role may import what it may edit by hand. */
const EDITED_WITH: Record<ImportKind, StaffCall> = {
  games: staffCalls.staffSaveGame,
  vendors: staffCalls.staffSaveVendor,
  classifications: staffCalls.staffSaveGame,
  promotions: staffCalls.staffSavePromotion,
  'promotion-tabs': staffCalls.staffSavePromotionTab,
  announcements: staffCalls.staffSaveAnnouncement,
  banners: staffCalls.staffSaveBanner,
  help: staffCalls.staffSaveHelpArticle,
  missions: staffCalls.staffSaveMission,
  'ticket-types': staffCalls.staffSaveTicketType,
  'ticket-codes': staffCalls.staffSaveTicketCode,
};

export const kindsFor = (role: StaffRole) => IMPORT_KINDS.filter((kind) => EDITED_WITH[kind].roles.includes(role));

export function assertMayImport({ role }: { role: StaffRole }, kind: ImportKind, { createVendors }: Mapping = {}) {
  const changed: ImportKind[] = createVendors ? [kind, 'vendors'] : [kind];
  const refused = changed.find((one) => !kindsFor(role).includes(one));
  if (refused) throw new Refusal('staff.role_refused', `The role ${role} may not import ${refused}.`);
}

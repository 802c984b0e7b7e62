import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ImportKind, ImportState } from '#contract/staff/import-fields.ts';
import { fieldName } from '#office/shared/field-names.ts';

/** Each kind's name, and the screen that lists it. */
export const KINDS = {
  games: { name: msg`Games`, list: '/games' },
  vendors: { name: msg`Vendors`, list: '/games/vendors' },
  classifications: { name: msg`Tags of games`, list: '/games' },
  promotions: { name: msg`Promotions`, list: '/promotions' },
  'promotion-tabs': { name: msg`Promotion tabs`, list: '/promotions/tabs' },
  announcements: { name: msg`Announcements`, list: '/announcements' },
  banners: { name: msg`Banners`, list: '/banners' },
  help: { name: msg`Help`, list: '/help' },
  missions: { name: msg`Missions`, list: '/promotions/missions' },
  'ticket-types': { name: msg`Ticket types`, list: '/promotions/tickets' },
  'ticket-codes': { name: msg`Ticket codes`, list: '/promotions/tickets' },
} as const satisfies Record<ImportKind, object>;

export const STATES: Record<ImportState, { name: MessageDescriptor; color: string }> = {
  uploading: { name: msg`Waiting for files`, color: 'gray' },
  checking: { name: msg`Being checked`, color: 'gray' },
  checked: { name: msg`Not imported yet`, color: 'gray' },
  applying: { name: msg`Being imported`, color: 'gray' },
  done: { name: msg`Imported`, color: 'green' },
  failed: { name: msg`Failed`, color: 'red' },
};

/** Problems and the manual call a column by its own name, so that is shown too. */
export const columnLabel = (column: string) =>
  fieldName(column) === column ? column : `${fieldName(column)} · ${column}`;

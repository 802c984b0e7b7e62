import { customType } from 'drizzle-orm/pg-core';
import type { ColumnCipher } from '#contract/play/studio-host.ts';
import { OperatorError } from '../operator-error.ts';
import { ENCRYPTED_PREFIX } from './cipher.ts';

export function refuseWithoutSecret(): never {
  throw new OperatorError("The database's keys are encrypted, so LANTERN_SECRET must be set in the environment.");
}

// A column's conversions are given no connection, so the cipher belongs to the process, which serves one site.
let current: ColumnCipher | undefined;

/** Without a cipher, values are stored as they are. */
export const setColumnCipher = (cipher: ColumnCipher | undefined) => void (current = cipher);

export const columnCipher: ColumnCipher = {
  encrypt: (value) => (value && current ? current.encrypt(value) : value),
  decrypt: (stored) =>
    stored.startsWith(ENCRYPTED_PREFIX) ? (current ?? refuseWithoutSecret()).decrypt(stored) : stored,
};

/** Text that is encrypted on a site with `LANTERN_SECRET`. Raw SQL sees it as stored. List it in `SECRET_COLUMNS`. */
export const secretText = customType<{ data: string; driverData: string }>({
  dataType: () => 'text',
  toDriver: columnCipher.encrypt,
  fromDriver: columnCipher.decrypt,
});

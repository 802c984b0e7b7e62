import { customType } from 'drizzle-orm/pg-core';
import type { ColumnCipher } from '#contract/play/studio-host.ts';

// A column's conversions are given no connection, so the host's cipher belongs to the process.
let current: ColumnCipher | undefined;

export const setColumnCipher = (cipher: ColumnCipher) => void (current = cipher);

/** Text that the host may encrypt. Raw SQL sees it as stored. List it in `STUDIO_SECRET_COLUMNS`. */
export const secretText = customType<{ data: string; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => current?.encrypt(value) ?? value,
  fromDriver: (stored) => current?.decrypt(stored) ?? stored,
});

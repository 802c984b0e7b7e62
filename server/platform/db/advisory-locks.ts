/** Keys of the PostgreSQL advisory locks that keep replicas from doing the same work at once. */
export const AdvisoryLock = {
  migrations: 7_101,
  demoData: 7_102,
  socialIdentity: 7_103,
  content: 7_104,
  staffAccounts: 7_108,
  ticketCode: 7_110,
  dataKey: 7_131,
  scheduledBackup: 7_132,
} as const;

import { networkOf } from '#server/platform/http/address-ranges.ts';
import { createRequestRate } from '#server/platform/limits/request-rates.ts';

export const REPORTS_PER_MINUTE = { address: 30, replica: 600 };

declare module '#server/platform/services.ts' {
  interface Services {
    /** The release of the app that this gateway serves. */
    release: string;
    limitReports: (address: string) => void;
  }
}

/** It counts in memory, so that a report leaves no trace of its address in the database. */
export function createReportLimit(now: () => Date) {
  const count = createRequestRate(now);
  return (address: string) => {
    // The address is counted first, so that its refused reports leave room for others.
    count(networkOf(address), REPORTS_PER_MINUTE.address);
    count('replica', REPORTS_PER_MINUTE.replica);
  };
}

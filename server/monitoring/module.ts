import type { Handlers } from '#server/platform/http/handlers.ts';
import { deleteOldReports } from './app-reports/delete-old-reports.ts';
import { receiveReport } from './app-reports/receive-report.ts';

export const monitoring = {
  handlers: { appReport: (report, context) => receiveReport(context, report) } satisfies Partial<Handlers>,
  jobs: [deleteOldReports],
};

import { readAppHealth } from '#server/monitoring/app-reports/read-app-health.ts';
import { answerLanguage } from '#server/platform/config/languages.ts';
import { readReport } from '#server/reports/read-report.ts';
import type { StaffHandlers } from '../calls/staff-handlers.ts';
import { readOverview } from './overview.ts';

export const reportHandlers = {
  staffOverview: (_, context) => readOverview(context, context.staff),
  staffAppHealth: (query, context) => readAppHealth(context, query),
  staffReport: (query, context) => readReport(context, query, answerLanguage(query, context.config)),
  staffExportReport: (query, context) => readReport(context, query, answerLanguage(query, context.config)),
} satisfies Partial<StaffHandlers>;

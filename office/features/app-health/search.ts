import * as v from 'valibot';
import { Release } from '#contract/monitoring/app-report.ts';
import { PLATFORMS } from '#contract/monitoring/measures.ts';
import { filter } from '#office/shared/lists/search-params.ts';

export const AppHealthSearch = v.object({ release: filter(Release), platform: filter(v.picklist(PLATFORMS)) });
export type AppHealthSearch = v.InferOutput<typeof AppHealthSearch>;

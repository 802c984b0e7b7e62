import { memberData } from './member-data.ts';

export const push = { handlers: {}, memberData };

import { TZDateMini } from '@date-fns/tz/date/mini';
import { lightFormat } from 'date-fns/lightFormat';
import { settings } from '#src/platform/settings.ts';

const inBrandZone = (pattern: string) => (moment: number) =>
  lightFormat(new TZDateMini(moment, settings.timeZone), pattern);

export const promotionDate = inBrandZone('yyyy/MM/dd');
export const announcementDate = inBrandZone('yyyy-MM-dd');
export const clockTime = inBrandZone('HH:mm');

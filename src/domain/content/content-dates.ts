import { lightFormat } from 'date-fns/lightFormat';
import { languageAtom } from '#src/data/context.ts';
import { store } from '#src/lib/store.ts';
import { siteNow } from '#src/platform/site-clock.ts';
import { brandDay } from '../site/brand-time.ts';

/** As calls and date fields take it. */
export const formatDay = (day: Date) => lightFormat(day, 'yyyy-MM-dd');

const shownDay = (day: Date, pattern = 'yyyy-MM-dd') =>
  lightFormat(day, store.get(languageAtom).formats?.date ?? pattern);

/** Shows a day that an answer gives as "2026-12-31". */
export function localDay(day: string) {
  const noon = new Date(`${day}T12:00`);
  return Number.isNaN(noon.getTime()) ? day : shownDay(noon);
}

export const promotionDate = (moment: number) => shownDay(brandDay(moment), 'yyyy/MM/dd');
export const announcementDate = (moment: number) => shownDay(brandDay(moment));

/** Today's date by the gateway's clock and in the brand's time zone. The device's clock may be wrong. */
export const siteToday = () => formatDay(brandDay(siteNow()));

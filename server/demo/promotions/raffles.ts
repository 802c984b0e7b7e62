import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import type { promotions } from '#server/rewards/tables.ts';
import { bullets, paragraphs } from '#server/bundled/html.ts';
import type { Calendar, Media } from '../writing.ts';
import { PLAY_MONEY } from './entry.ts';

/** One raffle follows another, so a gateway that is never restarted still has one running. */
const MONTHS = 7;
const PRIZE_COINS = [5000, 2000, 2000, 500, 500, 500, 500, 500];

const monthOf = (date: Date, locale: string) =>
  new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric', calendar: 'gregory', timeZone: 'UTC' }).format(
    date,
  );

/** A raffle for each month, drawn as the month ends. Only real members enter, so it invents no winners. */
export const demoRaffles = (media: Media, { endOfMonth }: Calendar) =>
  Array.from({ length: MONTHS }, (_, ahead) => {
    const drawAt = endOfMonth(ahead);
    return {
      id: `demo-raffle-${drawAt.toISOString().slice(0, 'YYYY-MM'.length)}`,
      tabIds: ['demo-daily', 'demo-missions'],
      promoKey: 'RAFFLE',
      participation: 'join',
      kicker: { th: 'จับรางวัลประจำเดือน', en: 'Monthly raffle' },
      headline: { th: 'รางวัลที่ 1\n5,000 เหรียญ', en: 'First prize\n5,000 coins' },
      title: { th: `จับรางวัลเดือน${monthOf(drawAt, 'th')}`, en: `The ${monthOf(drawAt, 'en')} raffle` },
      content: {
        th:
          paragraphs('เข้าร่วมฟรี แล้วรอฟังผลตอนสิ้นเดือน หากคุณได้รางวัล เราจะเติมเหรียญให้และแจ้งทางกล่องข้อความ') +
          bullets(PLAY_MONEY.th),
        en:
          paragraphs(
            'Joining is free, and the draw is at the end of the month. If you win, we add the coins and write to your inbox.',
          ) + bullets(PLAY_MONEY.en),
      },
      imageUrls: [media('promotions/raffle.webp')],
      startsAt: new Date(endOfMonth(ahead - 1).getTime() + 1),
      endsAt: drawAt,
      drawAt,
      prizes: PRIZE_COINS.map((coins) => coins * MINOR_UNITS_PER_COIN),
    } satisfies typeof promotions.$inferInsert;
  });

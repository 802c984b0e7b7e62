import { announcements, helpEntries } from '#server/content/tables.ts';
import type { EventContext } from '#server/platform/events.ts';
import type { Localized } from '#server/platform/localized.ts';
import type { Wording } from '#server/platform/wording.ts';
import { promotions } from '#server/rewards/tables.ts';
import { isLoadableAddress } from './convert-pictures.ts';
import type { Kind, Row } from './kind.ts';

const TABLE_BY_PATH = new Map<string, typeof promotions | typeof announcements | typeof helpEntries>([
  ['/m/activity', promotions],
  ['/m/activityDetail', promotions],
  ['/m/activity/apply', promotions],
  ['/m/applyReward', promotions],
  ['/m/notice', announcements],
  ['/m/noticeDetail', announcements],
  ['/m/help', helpEntries],
  ['/m/helpDetail', helpEntries],
]);
const APP = 'http://app.invalid';

const attributesIn = ({ content }: Row, pattern: RegExp) =>
  Object.values((content ?? {}) as Localized).flatMap((html) =>
    Array.from(html.matchAll(pattern), ([, value = '']) => value.replaceAll('&amp;', '&')),
  );

/** Returns a function that says which of a row's links and pictures lead nowhere. `all` is the kind's table after the import. */
export async function linkWarner(
  { db, config, now }: Pick<EventContext, 'db' | 'config' | 'now'>,
  kind: Kind,
  all: Row[],
) {
  if (!('linkage' in kind.fields || 'content' in kind.fields)) return () => [];
  const rowsOf = new Map<unknown, Row[]>([[kind.table, all]]);
  for (const table of TABLE_BY_PATH.values()) if (!rowsOf.has(table)) rowsOf.set(table, await db.select().from(table));

  function linkWarning(link: string, from: Row): Wording | never[] {
    const url = URL.parse(link, APP);
    const rows = url?.origin === APP ? rowsOf.get(TABLE_BY_PATH.get(url.pathname)) : undefined;
    const [id, tag] = ['id', 'tag'].map((name) => url?.searchParams.get(name));
    if (!rows || !(id || tag)) return [];
    const target = rows.find((row) => (id ? row.id === id : row.tag === tag));
    const shownFrom = Math.max(now().getTime(), Number(from.startsAt ?? 0));
    if (!target) return (i18n) => i18n._('the link {link} leads to something that does not exist', { link });
    if (from.isDraft) return [];
    if (target.isDraft) return (i18n) => i18n._('the link {link} leads to a draft', { link });
    if (Number(target.startsAt ?? 0) > shownFrom)
      return (i18n) => i18n._('the link {link} leads to something that starts later', { link });
    return Number(target.endsAt ?? Infinity) < shownFrom
      ? (i18n) => i18n._('the link {link} leads to something that has ended by then', { link })
      : [];
  }

  return (row: Row): Wording[] => {
    const links = new Set([(row.linkage ?? '') as string, ...attributesIn(row, /\shref=["']([^"']+)/gi)]);
    const pictures = new Set(attributesIn(row, /<img\b[^<>]*\ssrc=["'](https?:[^"']+)/gi));
    return [
      ...[...links].flatMap((link) => linkWarning(link, row)),
      ...[...pictures]
        .filter((picture) => !isLoadableAddress(config, picture))
        .map(
          (picture): Wording =>
            (i18n) =>
              i18n._('the picture {picture} will not load, because its origin is not in site.imageOrigins', {
                picture,
              }),
        ),
    ];
  };
}

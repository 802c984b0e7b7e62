import { vendors, games } from '#server/catalogue/tables.ts';
import { helpEntries } from '#server/content/tables.ts';
import type { EventContext } from '#server/platform/events.ts';
import type { Wording } from '#server/platform/wording.ts';
import { missions } from '#server/rewards/missions/tables.ts';
import type { PromotionRow } from '#server/rewards/running-promotions.ts';
import { promotions, promotionTabs } from '#server/rewards/tables.ts';
import type { Kind, Row } from './kind.ts';
import { linkWarner } from './link-warnings.ts';
import type { RemarkSink } from './remarks.ts';
import { slicesOf } from './slices.ts';

type Context = Pick<EventContext, 'db' | 'config' | 'now'>;
type Warner = (row: Row) => Iterable<Wording>;

const hiddenWhileOff =
  (category: string): Wording =>
  (i18n) =>
    i18n._('it is hidden while the category {category} is off in the settings', { category });

async function promotionWarner({ db, config }: Context): Promise<Warner> {
  const tabs = new Set((await db.select().from(promotionTabs)).map(({ id }) => id));
  return function* (row): Iterable<Wording> {
    const { amount, participation, remarkRequired, imageRequired, promoKey, tabIds } = row as PromotionRow;
    if (amount > 0 && participation === 'automatic') {
      yield (i18n) => i18n._('its amount can never be paid: set participation to join or apply');
    }
    if ((remarkRequired || imageRequired) && participation !== 'apply') {
      yield (i18n) => i18n._('nobody is asked for remarks or pictures: set participation to apply');
    }
    if (promoKey && !config.promotions.categories[promoKey]) yield hiddenWhileOff(promoKey);
    for (const tab of tabIds) if (!tabs.has(tab)) yield (i18n) => i18n._('there is no promotion tab "{tab}"', { tab });
  };
}

async function gameWarner({ db }: Context): Promise<Warner> {
  const closed = new Set<unknown>(
    (await db.select().from(vendors)).flatMap(({ disabled, vassalage }) => (disabled ? vassalage : [])),
  );
  return ({ vassalage, disabled }) =>
    closed.has(vassalage) && !disabled
      ? [(i18n) => i18n._('nobody can play it while the vendor {vendor} is closed', { vendor: String(vassalage) })]
      : [];
}

function missionWarner({ config }: Context): Warner {
  return ({ goal }) => {
    const category = goal === 'invite' ? 'REFERRAL' : goal === 'signIns' ? 'LOGIN' : undefined;
    return category && !config.promotions.categories[category] ? [hiddenWhileOff(category)] : [];
  };
}

function helpWarner(all: Row[]): Warner {
  const drafts = new Set(all.filter(({ isDraft }) => isDraft).map(({ id }) => id));
  return ({ parentId, isDraft }) =>
    drafts.has(parentId) && !isDraft ? [(i18n) => i18n._('it is hidden while its parent is a draft')] : [];
}

function kindWarner(context: Context, { table }: Kind, all: Row[]): Warner | Promise<Warner> {
  if (table === promotions) return promotionWarner(context);
  if (table === games) return gameWarner(context);
  if (table === missions) return missionWarner(context);
  return table === helpEntries ? helpWarner(all) : () => [];
}

/** Warns of rows that can be stored, but cannot work as their author meant. `all` is the table after the import. */
export async function warnOfRows(
  context: Context,
  kind: Kind,
  placed: Map<Row, number>,
  all: Row[],
  warnings: RemarkSink,
) {
  const [ofKind, ofLinks] = [await kindWarner(context, kind, all), await linkWarner(context, kind, all)];
  const now = context.now();
  for await (const slice of slicesOf([...placed])) {
    for (const [row, number] of slice) {
      const hasEnded = row.endsAt instanceof Date && row.endsAt < now;
      if (hasEnded) warnings.add(number, (i18n) => i18n._('it has already ended'));
      else for (const warning of [...ofKind(row), ...ofLinks(row)]) warnings.add(number, warning);
    }
  }
}

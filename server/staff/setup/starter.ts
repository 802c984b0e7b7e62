import { POLICY_TAGS } from '#contract/staff/setup.ts';
import { articleRows, HELP_ARTICLES } from '#server/bundled/help/articles.ts';
import { helpEntries } from '#server/content/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { EventContext } from '#server/platform/events.ts';
import { lockContent } from '../import-export/kind.ts';
import { assertNoDemo } from './demo-state.ts';
import { addStarterGames, storeStarterPictures, type StarterPictures } from './starter-games.ts';

/** Where the site has an article with the tag, it keeps its own, and gets none of those under the bundled one. */
async function addStarterHelp(db: Db) {
  const { id, tag, position } = helpEntries;
  const stored = await db.select({ id, tag, position }).from(helpEntries);
  const isNew = (row: { id: string; tag: string }) => !stored.some((own) => own.id === row.id || own.tag === row.tag);
  const rows = HELP_ARTICLES.map((article) => articleRows(article)).flatMap((family) =>
    family[0] && isNew(family[0]) ? family.filter(isNew) : [],
  );
  const others = stored.filter((own) => !POLICY_TAGS.some((policy) => policy === own.tag));
  const first = others.reduce((next, own) => Math.max(next, own.position + 1), 0);
  if (rows.length > 0)
    await db.insert(helpEntries).values(rows.map((row, index) => ({ ...row, position: first + index })));
  return rows.length;
}

/** The slow part, which comes before the transaction. */
export async function prepareStarter(context: EventContext) {
  await assertNoDemo(context.db);
  return storeStarterPictures(context);
}

/** Makes the bundled games and help the site's own. It changes no row that is there. `db` must be a transaction. */
export async function addStarter(db: Db, pictures: StarterPictures) {
  await lockContent(db);
  return { ...(await addStarterGames(db, pictures)), articles: await addStarterHelp(db) };
}

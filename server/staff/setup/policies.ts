import { and, eq, inArray } from 'drizzle-orm';
import { html } from 'hono/html';
import { POLICY_TAGS, type Policy, type PolicyTag } from '#contract/staff/setup.ts';
import { POLICY_TEMPLATES, UNREVIEWED_NOTICE } from '#server/bundled/help/policy-templates.ts';
import { runsAt } from '#server/content/columns.ts';
import { helpEntries } from '#server/content/tables.ts';
import type { EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { lockContent } from '../import-export/kind.ts';
import { assertNoDemo } from './demo-state.ts';

/** Leaves room for the other help, which may be added later and belongs before them. */
const POSITION = 1000;

const NOTICES = Object.values(UNREVIEWED_NOTICE);
const EMPTY_OPENING = /^\s*<p>(\s|<\/?(strong|b|em|i|br)>)*<\/p>/;

const isPolicy = and(inArray(helpEntries.tag, POLICY_TAGS), eq(helpEntries.isDemo, false));

const hasNotice = (text: string) => NOTICES.some((notice) => text.includes(notice));
const withoutNotice = (text: string) =>
  NOTICES.reduce((rest, notice) => rest.replaceAll(notice, ''), text).replace(EMPTY_OPENING, '');

/** The article with a tag that members see, or else one that they do not. */
async function findPolicy({ db, now }: EventContext, tag: PolicyTag) {
  const isTagged = and(isPolicy, eq(helpEntries.tag, tag));
  const first = async (where: typeof isTagged) =>
    (await db.select().from(helpEntries).where(where).orderBy(helpEntries.position, helpEntries.id).limit(1))[0];
  const shown = await first(and(isTagged, runsAt(helpEntries, now())));
  return { article: shown ?? (await first(isTagged)), isShown: Boolean(shown) };
}

export async function listPolicies(context: EventContext) {
  const policies: Policy[] = [];
  for (const tag of POLICY_TAGS) {
    const { article, isShown } = await findPolicy(context, tag);
    const shownState = Object.values(article?.content ?? {}).some(hasNotice) ? 'unreviewed' : 'ready';
    policies.push({ tag, id: article?.id ?? null, state: isShown ? shownState : article ? 'hidden' : 'missing' });
  }
  return policies;
}

/** Publishes the policies that the site lacks, and gives their tags. `db` must be a transaction. */
export async function addPolicies(context: EventContext, operator: string) {
  const { db, config } = context;
  await lockContent(db);
  await assertNoDemo(db);
  const site = { operator: String(await html`${operator.trim()}`), minimumAge: config.brand.minimumAge };
  const missing = (await listPolicies(context)).flatMap(({ tag, state }) => (state === 'missing' ? tag : []));
  for (const tag of missing) {
    const { title, content, inFooter } = POLICY_TEMPLATES[tag](site);
    const id = (await db.$count(helpEntries, eq(helpEntries.id, tag))) ? `${tag}-${crypto.randomUUID()}` : tag;
    const position = POSITION + POLICY_TAGS.indexOf(tag);
    await db.insert(helpEntries).values({ id, tag, title, content, inFooter, position });
  }
  return missing;
}

/** Takes the notice off each language. `db` must be a transaction. */
export async function approvePolicy(context: EventContext, tag: PolicyTag) {
  await lockContent(context.db);
  const { article } = await findPolicy(context, tag);
  if (!article) throw new Refusal('staff.not_found', `There is no help article with the tag "${tag}".`);
  const texts = Object.entries(article.content).map(([language, text]) => [language, withoutNotice(text)] as const);
  await context.db
    .update(helpEntries)
    .set({ content: Object.fromEntries(texts) })
    .where(eq(helpEntries.id, article.id));
}

import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { vendors } from '#server/catalogue/tables.ts';
import type { EventContext } from '#server/platform/events.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { fold } from './fold.ts';
import type { Row } from './kind.ts';
import type { Change } from './read-changes.ts';
import type { RemarkSink } from './remarks.ts';
import { slicesOf } from './slices.ts';

export type Vendor = typeof vendors.$inferSelect;

const hashOf = (text: string) => Number.parseInt(sha256(text).slice(0, 12), 16).toString(36);

/** "Night Owl Games" gets NIGHT_OWL_GAMES. A name in another script gets a code that is as stable. */
function codeFor(name: string) {
  const plain = name.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const words = /^[\da-z]+$/.test(fold(plain)) ? plain.match(/[\da-z]+/gi) : null;
  return (words?.join('_') ?? `V${hashOf(fold(name) || name)}`).toUpperCase().slice(0, 64);
}

const newVendor = (displayName: string, provider: string, position: number): Vendor => ({
  vassalage: codeFor(displayName),
  displayName,
  provider,
  category: null,
  inHouse: false,
  isHot: false,
  freePlay: false,
  disabled: false,
  iconUrl: '',
  position,
  isDemo: false,
});

/** A file may name a vendor by its code or its name, in any case and spacing. */
function vendorsCalled(all: Vendor[], name: string) {
  const [folded, code] = [fold(name) || name, codeFor(name)];
  const tests: ((vendor: Vendor) => boolean)[] = [
    ({ vassalage }) => vassalage === name,
    ({ vassalage }) => fold(vassalage) === folded,
    ({ displayName }) => fold(displayName) === folded,
    ({ vassalage }) => vassalage === code,
  ];
  return tests.map((test) => all.filter(test)).find((found) => found.length > 0) ?? [];
}

interface Matching {
  stored: Row[];
  createVendors?: boolean;
  problems: RemarkSink;
  warnings: RemarkSink;
}

const MAX_NEW_VENDORS = 1000;

async function vendorFinder(
  { db, config }: Pick<EventContext, 'db' | 'config'>,
  { createVendors, problems, warnings }: Matching,
) {
  const all = await db.select().from(vendors);
  const providers = Object.keys(config.games.providers);
  const newVendors: Vendor[] = [];
  const byName = new Map<string, Vendor[]>();

  function create(name: string) {
    const provider = providers.find((id) => fold(id) === fold(name)) ?? SANDBOX_PROVIDER;
    const vendor = newVendor(name, provider, Math.max(-1, ...all.map(({ position }) => position)) + 1);
    if (provider === SANDBOX_PROVIDER && providers.length > 0) {
      warnings.add(undefined, (i18n) =>
        i18n._('The new vendor "{name}" opens the bundled studio until you give it a provider.', { name }),
      );
    }
    all.push(vendor);
    newVendors.push(vendor);
    return [vendor];
  }

  /** An aggregator's PG is not the bundled vendor that has that code. */
  function warnIfBundled(name: string, { vassalage, displayName, provider }: Vendor) {
    const isBundled = catalogue.vendors.some((one) => one.vassalage === vassalage && one.displayName === displayName);
    if (!isBundled || provider !== SANDBOX_PROVIDER || fold(name) === fold(displayName)) return;
    warnings.add(undefined, (i18n) =>
      i18n._('"{name}" is the code of the bundled vendor "{displayName}", so its games open the bundled studio.', {
        name,
        displayName,
      }),
    );
  }

  function codeOf(name: string, row: number) {
    // A wrong column may have another name in every row, and each search reads all vendors.
    if (!byName.has(name) && byName.size >= all.length - newVendors.length + MAX_NEW_VENDORS) {
      problems.add(
        row,
        (i18n) => i18n._('the file names more than {max} new vendors', { max: MAX_NEW_VENDORS }),
        'map',
      );
      return undefined;
    }
    let found = byName.get(name) ?? vendorsCalled(all, name);
    if (found[0] && createVendors && !byName.has(name)) warnIfBundled(name, found[0]);
    if (found.length === 0 && createVendors) found = create(name);
    byName.set(name, found);
    if (found.length === 1) return found[0]?.vassalage;
    if (found.length === 0) {
      problems.add(
        row,
        (i18n) => i18n._('there is no vendor "{name}": import the vendors first, or add --create-vendors', { name }),
        'createVendors',
      );
    } else {
      const codes = found.map(({ vassalage }) => vassalage).join(', ');
      problems.add(row, (i18n) => i18n._('several vendors are called "{name}": write one of {codes}', { name, codes }));
    }
    return undefined;
  }
  return { codeOf, newVendors };
}

const pairOf = ({ vassalage, gameId }: Row) => `${String(vassalage)} ${String(gameId)}`;

/** The starter's games have numbers such as 1001, which a site's own list may use for other games. */
function replacementWarner({ stored, warnings }: Matching) {
  const bundled = new Map<unknown, string>(catalogue.games.map(({ nodeId, gameId }) => [nodeId, gameId]));
  const kept = new Set(
    stored.flatMap(({ nodeId, gameId, isDemo }) => (!isDemo && bundled.get(nodeId) === gameId ? [nodeId] : [])),
  );
  return ({ row, values: { nodeId, gameId } }: Change) => {
    if (!kept.has(nodeId) || !gameId || gameId === bundled.get(nodeId)) return;
    warnings.add(row, (i18n) =>
      i18n._('its nodeId is that of a bundled game, which it overwrites: leave nodeId out to keep both'),
    );
  };
}

/**
 * Gives each row its vendor's code, and a `nodeId` if it has none: that of the game with its vendor and id, or else one made from
 * those two. So a game that is deleted and imported again is still among its members' favourites.
 */
export async function matchGames(context: Pick<EventContext, 'db' | 'config'>, changes: Change[], matching: Matching) {
  const { stored, problems } = matching;
  const { codeOf, newVendors } = await vendorFinder(context, matching);
  const isNeeded = changes.some(({ values }) => values.nodeId === undefined);
  const nodeIds = new Map(isNeeded ? stored.map((game) => [pairOf(game), game.nodeId]) : []);
  const taken = new Set(nodeIds.values());
  const warnIfReplacing = replacementWarner(matching);

  function nodeIdFor(pair: string) {
    if (nodeIds.has(pair)) return nodeIds.get(pair);
    // The letter keeps a spreadsheet from taking it for a number.
    let nodeId = `g${hashOf(pair)}`;
    while (taken.has(nodeId)) nodeId = `g${hashOf(nodeId)}`;
    nodeIds.set(pair, nodeId);
    taken.add(nodeId);
    return nodeId;
  }

  function match(change: Change): Change | never[] {
    const { row, values } = change;
    const name = values.vassalage as string | undefined;
    const vassalage = name && codeOf(name, row);
    if (name && !vassalage) return [];
    warnIfReplacing(change);
    if (values.nodeId !== undefined) return vassalage === name ? change : { row, values: { ...values, vassalage } };
    if (vassalage && values.gameId) {
      return {
        row,
        values: { ...values, vassalage, nodeId: nodeIdFor(pairOf({ vassalage, gameId: values.gameId })) },
        matchedOn: 'gameId',
      };
    }
    const column = vassalage ? 'gameId' : 'vendor';
    problems.add(row, (i18n) => i18n._('{column} is missing', { column }), 'set');
    return [];
  }

  const matched: Change[] = [];
  for await (const slice of slicesOf(changes)) matched.push(...slice.flatMap(match));
  return { changes: matched, newVendors };
}

import * as v from 'valibot';
import { MAX_NAME_QUERY } from '../catalogue/games.ts';
import { NoInput, text } from '../core/fields.ts';
import { EDITORS, recordCalls, Texts } from './records.ts';
import { staffRead, staffWrite, type StaffCall } from './staff-call.ts';

const Id = text(64);

/** `closed` also finds the games of a closed vendor. */
export const GAME_STATES = ['open', 'closed', 'new', 'hot'] as const;

/** The most hot games that staff order by hand. An import may rank more, and those stay behind them. */
export const MAX_HOT_GAMES = 200;

const ListedGame = v.object({
  nodeId: v.string(),
  gameId: v.string(),
  name: Texts,
  cover: v.string(),
  gameType: v.string(),
  vendor: v.string(),
  vendorName: v.string(),
  isNew: v.boolean(),
  isHot: v.boolean(),
  /** The game's own switch. */
  isClosed: v.boolean(),
  isVendorClosed: v.boolean(),
});
export type ListedGame = v.InferOutput<typeof ListedGame>;

export const staffGames = {
  ...staffRead,
  path: '/wps/staff/games',
  roles: EDITORS,
  input: v.object({
    /** Part of a name in any language, or a whole `nodeId` or `gameId`. */
    text: v.optional(text(MAX_NAME_QUERY)),
    nodeId: v.optional(Id),
    gameType: v.optional(text(16)),
    vendor: v.optional(Id),
    tag: v.optional(Id),
    state: v.optional(v.picklist(GAME_STATES)),
    after: v.optional(v.pipe(text(80), v.regex(/^-?\d{1,10}_/, 'expected the `next` of a page'))),
  }),
  output: v.object({ games: v.array(ListedGame), next: v.nullable(v.string()) }),
} satisfies StaffCall;

const ListedVendor = v.object({
  vendor: v.string(),
  name: v.string(),
  provider: v.string(),
  icon: v.string(),
  isClosed: v.boolean(),
});
export type ListedVendor = v.InferOutput<typeof ListedVendor>;

/** The vendors, with the tags that a game may have and the providers that a vendor may have. */
export const staffVendors = {
  ...staffRead,
  path: '/wps/staff/games/vendors',
  roles: EDITORS,
  input: NoInput,
  output: v.object({
    vendors: v.array(ListedVendor),
    tags: v.array(v.object({ key: v.string(), name: Texts })),
    providers: v.array(v.string()),
  }),
} satisfies StaffCall;

export const staffCloseGame = {
  ...staffWrite,
  path: '/wps/staff/games/close',
  roles: EDITORS,
  input: v.object({ nodeId: Id, isClosed: v.boolean() }),
  output: v.null(),
  errors: ['staff.not_found'],
} satisfies StaffCall;

export const staffCloseVendor = {
  ...staffWrite,
  path: '/wps/staff/games/vendors/close',
  roles: EDITORS,
  input: v.object({ vendor: Id, isClosed: v.boolean() }),
  output: v.null(),
  errors: ['staff.not_found'],
} satisfies StaffCall;

const HotList = v.object({
  games: v.array(ListedGame),
  /** Whether more than `MAX_HOT_GAMES` are hot. */
  more: v.boolean(),
  version: v.string(),
});
export type HotList = v.InferOutput<typeof HotList>;

export const staffHotList = {
  ...staffRead,
  path: '/wps/staff/games/hot',
  roles: EDITORS,
  input: NoInput,
  output: HotList,
} satisfies StaffCall;

export const staffSaveHotList = {
  ...staffWrite,
  path: '/wps/staff/games/hot/save',
  roles: EDITORS,
  input: v.object({ nodeIds: v.pipe(v.array(Id), v.maxLength(MAX_HOT_GAMES)), version: text(64) }),
  output: HotList,
  errors: ['staff.edited_meanwhile', 'staff.not_found'],
} satisfies StaffCall;

// Closing and the hot list have calls of their own, so neither is a conflict for a form that is open.

const Key = v.pipe(text(128), v.trim());

export const GameValues = v.object({
  nodeId: Key,
  gameId: Key,
  roomId: v.string(),
  vendor: Key,
  gameType: v.string(),
  name: Texts,
  cover: v.string(),
  largeCover: v.string(),
  showIcon: v.string(),
  classifications: v.array(v.string()),
  isNew: v.boolean(),
  freePlay: v.boolean(),
  minBet: v.nullable(v.number()),
  minLine: v.nullable(v.number()),
  lottoMode: v.string(),
  leadsTo: v.nullable(v.string()),
  studioGame: v.nullish(v.string()),
  studioTheme: v.nullish(v.string()),
  position: v.nullable(v.number()),
});
export type GameValues = v.InferOutput<typeof GameValues>;

const game = recordCalls('/wps/staff/games', GameValues);
export const staffGame = game.read;
export const staffSaveGame = { ...game.save, errors: [...game.save.errors, 'staff.game_id_taken'] } satisfies StaffCall;
export const staffDeleteGame = game.remove;

export const VendorValues = v.object({
  vendor: v.string(),
  name: v.string(),
  provider: v.string(),
  icon: v.string(),
  category: v.nullable(v.string()),
  inHouse: v.boolean(),
  isHot: v.boolean(),
  freePlay: v.boolean(),
  position: v.nullable(v.number()),
});
export type VendorValues = v.InferOutput<typeof VendorValues>;

const vendor = recordCalls('/wps/staff/games/vendors', VendorValues);
export const staffVendor = vendor.read;
export const staffSaveVendor = vendor.save;
export const staffDeleteVendor = {
  ...vendor.remove,
  errors: [...vendor.remove.errors, 'staff.vendor_has_games'],
} satisfies StaffCall;

import * as v from 'valibot';

// A copy may be opened by any later release of the app, so these shapes may only gain optional fields.

/** The source of a solo game's page. */
export const GamePage = v.object({ markup: v.string(), style: v.string(), script: v.string() });
export type GamePage = v.InferOutput<typeof GamePage>;

/** What a solo game hands to the app once it runs, so that the app can save it without a download of its own. */
export const GameCopy = v.object({
  type: v.literal('lantern:copy'),
  page: GamePage,
  /** `data:` URLs, by the paths that the page knows them by. */
  pictures: v.record(v.string(), v.string()),
  /** The page's own JSON about the title. The app gives it back unread. */
  title: v.string(),
});
export type GameCopy = v.InferOutput<typeof GameCopy>;

/** The element in which the app gives a saved page its `PracticeSetup`. A page that finds it uses no network. */
export const PRACTICE_ELEMENT_ID = 'practice-setup';

export interface PracticeSetup extends Pick<GameCopy, 'pictures' | 'title'> {
  language: string;
  /** The app's present brand and fonts. Their files are `data:` URLs. */
  brand: { name: string; logoUrl: string | null; colours: Record<string, string> };
  /** `family` is given for the font that the language brings. */
  fonts: { family?: string; weight: string; unicodeRange: string; url: string }[];
}

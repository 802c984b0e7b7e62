import { PRACTICE_ELEMENT_ID, type PracticeSetup } from '#contract/play/game-copy.ts';
import { languageAtom } from '#src/data/context.ts';
import { readOfflineGame } from '#src/domain/offline-games/game-store.ts';
import type { OfflineGame } from '#src/domain/offline-games/space.ts';
import { store } from '#src/lib/store.ts';
import { readBrand, readFonts } from './app-look.ts';

/** Makes the document of a saved game. Its policy narrows the one that it inherits, and allows no request at all. */
export async function practicePage(game: OfflineGame, nonce: string): Promise<string> {
  const [{ page, pictures, title }, fonts, brand] = await Promise.all([
    readOfflineGame(game),
    readFonts(),
    readBrand(),
  ]);
  const setup: PracticeSetup = { pictures, title, fonts, brand, language: store.get(languageAtom).code };
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; base-uri 'none'; form-action 'none'`;
  return [
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="color-scheme" content="dark">',
    `<style nonce="${nonce}">${page.style}</style><body>${page.markup}`,
    `<script type="application/json" id="${PRACTICE_ELEMENT_ID}">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>`,
    `<script nonce="${nonce}">${page.script}</script>`,
  ].join('');
}

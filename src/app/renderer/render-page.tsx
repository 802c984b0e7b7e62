import { renderToString } from 'react-dom/server.edge';
import * as v from 'valibot';
import type { AskGateway, PageHead } from '#contract/site/public-pages.ts';
import { SiteState, systemStatus } from '#contract/site/system.ts';
import { freshFromPage } from '#src/data/page-answers.ts';
import { resources } from '#src/data/resources.ts';
import { findEnabledLanguage, loadBuiltInCatalogue, showLanguage } from '#src/domain/preferences/language.ts';
import { pickCdn } from '#src/lib/pick-cdn.ts';
import { PageHeadContext, setPageState, type PageState } from '#src/platform/page-state.ts';
import { App } from '../app.tsx';
import type { AppRouter } from '../create-router.ts';
import { AppWithLoginPopups } from './app-with-login-popups.tsx';

/** React writes this where a component threw, and leaves that part to the browser. */
const FAILED_PART = '<!--$!-->';

/** The app's state is global. That is safe here, because a render sets all of it and then runs without a pause. */
function renderWith(router: AppRouter, state: PageState, withLoginPopups: boolean) {
  resources.clear();
  freshFromPage.clear();
  setPageState({ ...state, answers: { ...state.answers } });
  const head: PageHead = { title: '' };
  const markup = renderToString(
    <PageHeadContext value={(reported) => Object.assign(head, reported)}>
      {withLoginPopups ? <AppWithLoginPopups router={router} /> : <App router={router} />}
    </PageHeadContext>,
  );
  if (markup.includes(FAILED_PART)) throw new Error(`A component of ${state.pathname} failed to render.`);
  return { markup, head, missing: [...resources.keys()].filter((url) => !(url in state.answers)) };
}

/** Renders a screen, fetches the answers that its components asked for, and renders again until they ask for no more. */
export async function renderPage(
  router: AppRouter,
  request: Omit<PageState, 'answers'>,
  ask: AskGateway,
  withLoginPopups = false,
) {
  const language = findEnabledLanguage(request.language);
  if (!language) throw new Error(`The app has no language ${request.language}.`);
  const messages = { ...(await loadBuiltInCatalogue(language.code))?.messages, ...GATEWAY.messages[language.code] };
  const { location: _, ...status } = v.parse(systemStatus.output, await ask(systemStatus.path));
  // The site may have closed since the request arrived, and that notice must not be kept as the page.
  if (status.status !== SiteState.open) return undefined;
  const imageCdn = pickCdn(status.info.imageCDNs, undefined);
  const state: PageState = { ...request, imageCdn, answers: { [systemStatus.path]: status } };

  for (;;) {
    showLanguage(language, messages);
    const { markup, head, missing } = renderWith(router, state, withLoginPopups);
    if (missing.length === 0) return head.title ? { ...head, markup, state } : undefined;
    for (const url of missing) state.answers[url] = await ask(url);
  }
}

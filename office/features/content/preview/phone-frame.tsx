import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState } from 'react';

// The frame runs no scripts. The last rules stand in for those that would open a dialog, and keep links from leading away.
const EMPTY_PAGE = `<!doctype html><html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'; form-action 'none'">
<style id="app"></style>
<style>
html { scrollbar-width: none }
* { animation: none !important }
dialog[open] { position: fixed; inset: 0; z-index: 1000; box-shadow: 0 0 0 100vmax var(--surface-scrim) }
a, button, input, select, label { pointer-events: none }
</style></head><body></body></html>`;

interface PhoneFrameProps {
  page: { css: string; markup: string };
  languageTag: string;
  direction: 'ltr' | 'rtl';
  theme: 'light' | 'dark';
  /** Names the screen. When it changes, the frame scrolls to the first element whose text is `heading`. */
  screen: string;
  heading: string;
}

function scrollToText(page: Document, text: string) {
  const view = page.defaultView;
  const texts = page.createTreeWalker(
    page.querySelector('dialog') ?? page.querySelector('main') ?? page.body,
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode() && texts.currentNode.textContent?.trim() !== text);
  view?.scrollTo(0, 0);
  const top = texts.currentNode.parentElement?.getBoundingClientRect().top ?? 0;
  // `scrollIntoView` would scroll the office's page too.
  if (view && top > view.innerHeight * 0.7) view.scrollTo(0, top - view.innerHeight / 2);
}

/** Shows a rendered screen of the lobby. It is changed in place, so it keeps its scroll position while staff type. */
export function PhoneFrame({ page, languageTag, direction, theme, screen, heading }: PhoneFrameProps) {
  const { t } = useLingui();
  const frame = useRef<HTMLIFrameElement>(null);
  const shownScreen = useRef('');
  const [loads, setLoads] = useState(0);

  useEffect(() => {
    const inner = frame.current?.contentDocument;
    const style = inner?.getElementById('app');
    if (!inner || !style) return;
    inner.documentElement.lang = languageTag;
    inner.documentElement.dir = direction;
    inner.documentElement.dataset.theme = theme;
    if (style.textContent !== page.css) style.textContent = page.css;
    inner.body.innerHTML = page.markup;
    inner.body.onclick = (event) => event.preventDefault();
    for (const dialog of inner.querySelectorAll('dialog')) dialog.setAttribute('open', '');
    for (const control of inner.querySelectorAll('a, button, input, select')) control.setAttribute('tabindex', '-1');
    for (const row of inner.querySelectorAll('.scroller')) row.setAttribute('tabindex', '0');
    if (shownScreen.current !== screen) scrollToText(inner, heading);
    shownScreen.current = screen;
  }, [loads, page, languageTag, direction, theme, screen, heading]);

  return (
    <iframe
      ref={frame}
      title={t`The screen on a phone`}
      // Its policy forbids scripts. Were the sandbox to do so, accessibility checkers would hang on the frame.
      sandbox="allow-same-origin allow-scripts"
      srcDoc={EMPTY_PAGE}
      onLoad={() => setLoads((count) => count + 1)}
      style={{
        display: 'block',
        width: '100%',
        height: 'clamp(360px, 100dvh - 240px, 760px)',
        border: 0,
        borderRadius: 16,
        outline: '1px solid var(--mantine-color-default-border)',
      }}
    />
  );
}

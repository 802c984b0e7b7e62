import { useRouter } from '@tanstack/react-router';
import { useLayoutEffect, useRef, useState, type MouseEvent } from 'react';
import { isHydrating } from '#src/lib/hydration.ts';
import { useLazyModule } from '#src/platform/use-lazy-module.ts';
import { showAltTextOnError } from './alt-text.ts';
import styles from './rich-text.module.css';

export const loadSanitiser = () => import('./sanitise.ts');

/** React leaves an element's children alone while this stays the same. */
const LEFT_ALONE = { __html: '' };

interface RichTextProps {
  /** `preview` is plain text, and is shown until the sanitiser has loaded. */
  of: { content: string; preview: string };
  /** Opens links to the app in a new tab, so that a half-filled form behind the text is not lost. */
  opensLinksInNewTab?: boolean;
}

/** Renders sanitised HTML. All HTML from the gateway must go through this component. */
export function RichText({ of: { content, preview }, opensLinksInNewTab }: RichTextProps) {
  const router = useRouter();
  // What the gateway has sanitised stays in place until the content changes.
  const [fromGateway, setFromGateway] = useState(isHydrating() ? content : undefined);
  if (fromGateway !== undefined && fromGateway !== content) setFromGateway(undefined);
  const sanitiser = useLazyModule(loadSanitiser, fromGateway === undefined);
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (fromGateway === undefined) box.current?.replaceChildren(sanitiser ? sanitiser.sanitise(content) : preview);
    box.current?.querySelectorAll('img').forEach(showAltTextOnError);
    if (opensLinksInNewTab) box.current?.querySelectorAll('a').forEach((link) => (link.target = '_blank'));
  }, [fromGateway, sanitiser, content, preview, opensLinksInNewTab]);

  function follow(event: MouseEvent) {
    const link = event.target instanceof Element ? event.target.closest('a[href]:not([target])') : null;
    const href = link?.getAttribute('href');
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void router.navigate({ href });
  }
  // In a `div`, a stray `li` of the content would close the list item around it.
  return (
    <section
      ref={box}
      role="presentation"
      dir="auto"
      className={styles.text}
      onClick={follow}
      suppressHydrationWarning
      dangerouslySetInnerHTML={import.meta.env.SSR ? { __html: GATEWAY.sanitise(content) } : LEFT_ALONE}
    />
  );
}

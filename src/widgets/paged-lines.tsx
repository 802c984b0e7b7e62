import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Call, InputOf, OutputOf } from '#contract/call.ts';
import { useResources } from '#src/data/use-resource.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { Lines } from './cards.tsx';
import styles from './paged-lines.module.css';

type Page<C extends Call> = OutputOf<C> & { next: string | null };

interface PagedProps<C extends Call> {
  call: C;
  first: Page<C>;
  /** The input that asks for the page after one with this `next`. */
  inputFor: (next: string) => InputOf<C>;
  /** A page's `<li>`s. `input` is missing for the first. */
  children: (page: Page<C>, input?: InputOf<C>) => ReactNode;
}

// Each page is asked for by the cursor of the one before, so a first page that has grown leaves no gap.
function Rest<C extends Call>({ next, ...list }: Omit<PagedProps<C>, 'first'> & { next: string }) {
  const { t } = useLingui();
  const [wanted, setWanted] = useState(false);
  const input = list.inputFor(next);
  const [state] = useResources(list.call, wanted ? [input] : []);
  const page = state?.value as Page<C> | undefined;
  const place = useRef<HTMLLIElement>(null);
  const hasArrived = Boolean(page);
  // The button goes, and the focus stays where the new rows begin.
  useEffect(() => {
    if (hasArrived && document.activeElement === document.body) place.current?.focus({ preventScroll: true });
  }, [hasArrived]);

  return (
    <>
      <li ref={place} tabIndex={-1} className={page ? 'visually-hidden' : styles.more}>
        {page ? (
          t`More rows`
        ) : (
          <>
            {state?.failure && <FieldError>{refusalText(state.failure)}</FieldError>}
            <Button
              busy={state?.refreshing}
              onClick={state ? state.refresh : () => setWanted(true)}
            >{t`Load more`}</Button>
          </>
        )}
      </li>
      {page && list.children(page, input)}
      {page?.next && <Rest {...list} next={page.next} />}
    </>
  );
}

export function PagedLines<C extends Call>({ first, ...list }: PagedProps<C>) {
  return (
    <Lines>
      {list.children(first)}
      {first.next && <Rest {...list} next={first.next} />}
    </Lines>
  );
}

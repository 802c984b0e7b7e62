import cloud from 'icon:cloud-slash';
import { useLingui } from '@lingui/react/macro';
import { useHydrated } from '@tanstack/react-router';
import { atom, useAtomValue } from 'jotai';
import { onScreenAtom } from '#src/data/resources.ts';
import { fallbacksAtom } from '#src/data/fallbacks.ts';
import { formatAge } from '#src/lib/format.ts';
import { useNow } from '#src/lib/use-now.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { Icon } from '#src/ui/icon.tsx';
import styles from './connection-bar.module.css';

/** The request time of the oldest copy on screen that cannot be confirmed with the gateway at present. */
const oldestSavedAtom = atom((get) => {
  const connectivity = get(connectivityAtom);
  const requestTimes = get(onScreenAtom)
    .map((resource) => get(resource.atom))
    .filter(({ failure, confirmed, refreshing }) => {
      if (failure || connectivity === 'offline') return true;
      return connectivity === 'poor' && (refreshing || !confirmed);
    })
    .flatMap(({ requestedAt }) => requestedAt ?? []);
  if (connectivity !== 'online' || get(onScreenAtom).some((resource) => get(resource.atom).failure)) {
    requestTimes.push(...get(fallbacksAtom).map(({ requestedAt }) => requestedAt));
  }
  return requestTimes.length > 0 ? Math.min(...requestTimes) : undefined;
});

function SavedAge({ requestedAt }: { requestedAt: number }) {
  const { t, i18n } = useLingui();
  const elapsed = useNow(15_000) - requestedAt;
  const age = formatAge(elapsed, i18n.locales);
  if (age) return t`showing copies saved ${age}`;
  // The device's clock has been set back since the copy was saved, so its age is unknown.
  return elapsed < -60_000 ? t`showing saved copies` : t`showing copies saved just now`;
}

export function ConnectionBar() {
  const { t } = useLingui();
  const connectivity = useAtomValue(connectivityAtom);
  const requestedAt = useAtomValue(oldestSavedAtom);
  const isHydrated = useHydrated();
  const cause = { offline: t`Offline`, poor: t`Poor connection`, online: t`Could not refresh` }[connectivity];
  return (
    <div aria-live="polite" data-testid="connection-bar">
      {isHydrated && (requestedAt !== undefined || connectivity === 'offline') && (
        <p className={styles.bar}>
          <Icon svg={cloud} size={18} />
          <span>
            <b>{cause}</b>
            {requestedAt !== undefined && (
              <>
                {' '}
                – <SavedAge requestedAt={requestedAt} />
              </>
            )}
          </span>
        </p>
      )}
    </div>
  );
}

import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactNode } from 'react';
import { SiteState } from '#contract/site/system.ts';
import { stream } from '#src/data/context.ts';
import { openPopup } from '#src/domain/navigation/popups.ts';
import { useSiteStatus } from '#src/domain/site/site-status.ts';
import { isInForeground } from '#src/platform/page-activity.ts';
import { settings } from '#src/platform/settings.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { LanguageButton } from '#src/widgets/layout/language-button.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { ErrorState } from '#src/widgets/states/error-state.tsx';
import styles from './status-gate.module.css';

const RECHECK_MS = 15_000;

function Notice({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Screen title={title} className={styles.page}>
      <div className={styles.heading}>
        <h1>{settings.name}</h1>
        <LanguageButton />
      </div>
      {children}
    </Screen>
  );
}

/** Shows the app only while the site is open. */
export function StatusGate({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  const { value: status, failure, refreshing, refresh } = useSiteStatus();
  // A saved maintenance status that cannot be confirmed must not block the screens that work offline.
  const open = status?.status === SiteState.open || (status?.status === SiteState.maintenance && Boolean(failure));

  useEffect(() => {
    const timer = open ? undefined : setInterval(() => isInForeground() && !stream.isOpen && refresh(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [open, refresh]);

  if (open) return children;
  if (!status) {
    return (
      <Notice title={t`This did not load`}>
        {failure && <ErrorState failure={failure} retrying={refreshing} onRetry={refresh} />}
      </Notice>
    );
  }
  const { ip } = status.location;
  const [title, text] =
    status.status === SiteState.maintenance
      ? [t`Under maintenance`, t`We are upgrading the site. This page will clear by itself when we are back.`]
      : [
          t`Not available in your region`,
          t`The site cannot be used from your address, ${ip}. If that seems wrong, please tell us.`,
        ];
  return (
    <Notice title={title}>
      <EmptyState title={title} text={text}>
        <Button primary onClick={() => openPopup('service')}>{t`Contact support`}</Button>
        <Button busy={refreshing} onClick={refresh}>{t`Check again`}</Button>
      </EmptyState>
    </Notice>
  );
}

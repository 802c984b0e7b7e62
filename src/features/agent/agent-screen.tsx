import { useLingui } from '@lingui/react/macro';
import ticket from 'icon:ticket';
import users from 'icon:users';
import { agentInfo } from '#contract/agent.ts';
import { startUrl } from '#contract/install.ts';
import { useResource } from '#src/data/use-resource.ts';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { LoadingNote, Skeleton } from '#src/ui/skeleton.tsx';
import { CopyLink } from '#src/widgets/copy-link.tsx';
import { ErrorState } from '#src/widgets/error-state.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import { TitleBar } from '#src/widgets/title-bar.tsx';
import styles from './agent-screen.module.css';

export function AgentScreen() {
  const { t } = useLingui();
  const { value, failure, refreshing, refresh } = useResource(agentInfo, {});
  return (
    <Screen title={t`Agent centre`}>
      <TitleBar title={t`Agent centre`} />
      <div className={styles.content}>
        {value && (
          <>
            <ListRows>
              <p>
                <Row icon={ticket} label={t`Invitation code`} mark={<b>{value.affiliateCode}</b>} />
              </p>
              <p>
                <Row icon={users} label={t`Members who joined`} mark={<b>{value.memberCount}</b>} />
              </p>
            </ListRows>
            <CopyLink url={location.origin + startUrl(value)} />
          </>
        )}
        {!value && failure && <ErrorState failure={failure} retrying={refreshing} onRetry={refresh} />}
        {!value && !failure && (
          <>
            <Skeleton className={styles.loading} />
            <LoadingNote />
          </>
        )}
      </div>
    </Screen>
  );
}

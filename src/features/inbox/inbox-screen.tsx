import open from 'icon:envelope-simple-open';
import closed from 'icon:envelope-simple-fill';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { deleteInboxMessage, inboxList, markInboxRead, type InboxMessage } from '#contract/messages/inbox.ts';
import { inboxUnread } from '#contract/messages/unread.ts';
import { send } from '#src/data/client.ts';
import { refreshScreen } from '#src/data/keep-fresh.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { formatMoment, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { Button, buttonClass } from '#src/ui/controls/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { ContentLink } from '#src/widgets/content/content-link.tsx';
import { LinkedText } from '#src/widgets/content/linked-text.tsx';
import { ActionError, Caption, Card, Line, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PagedLines } from '#src/widgets/member/paged-lines.tsx';
import styles from './inbox.module.css';

function MessageSheet({
  message: { id, title, body, link, createdAt },
  onDeleted,
  onClose,
}: {
  message: InboxMessage;
  onDeleted: (id: string) => void;
  onClose: () => void;
}) {
  const { t } = useLingui();
  const action = useAction();
  async function remove() {
    await send(deleteInboxMessage, { id });
    onDeleted(id);
    refreshScreen();
    onClose();
    showToast(t`Message deleted.`);
  }
  return (
    <Dialog variant="sheet" title={title} onClose={onClose}>
      <Caption>{formatMoment(createdAt)}</Caption>
      <p dir="auto" className={styles.body}>
        <LinkedText text={body} />
      </p>
      {link && (
        <DialogActions>
          <ContentLink href={link} className={buttonClass()}>{t`Learn more`}</ContentLink>
        </DialogActions>
      )}
      <ActionError of={action} />
      <DialogActions>
        <Button busy={action.busy} onClick={() => action.run(remove)}>{t`Delete`}</Button>
        <Button primary onClick={onClose}>{t`Done`}</Button>
      </DialogActions>
    </Dialog>
  );
}

function Inbox() {
  const { t } = useLingui();
  const [opened, setOpened] = useState<InboxMessage>();
  // Deleted messages are hidden at once, while the pages are still reloading.
  const [deletedIds, setDeletedIds] = useState<string[]>([]);
  const unread = useFreshResource(inboxUnread, {}).value ?? 0;
  const state = useFreshResource(inboxList, {});
  const latest = state.value?.messages[0];
  const action = useAction();

  function read(message: InboxMessage) {
    setOpened(message);
    // Offline, the message still opens and stays marked as unread.
    if (!message.read) send(markInboxRead, { id: message.id }).then(refreshScreen, () => {});
  }
  const readAll = (id: string) => action.run(() => send(markInboxRead, { id, andOlder: true }).then(refreshScreen));
  return (
    <>
      {latest && unread > 0 && (
        <Button busy={action.busy} onClick={() => readAll(latest.id)}>{t`Mark all as read`}</Button>
      )}
      <ActionError of={action} />
      <WhenLoaded state={state}>
        {(first) =>
          latest ? (
            <Card>
              <PagedLines call={inboxList} first={first} inputFor={(before) => ({ before })}>
                {({ messages }) =>
                  messages
                    .filter(({ id }) => !deletedIds.includes(id))
                    .map((message) => (
                      <li key={message.id}>
                        <button type="button" aria-haspopup="dialog" onClick={() => read(message)}>
                          <Line
                            icon={message.read ? open : closed}
                            title={message.read ? message.title : <b>{message.title}</b>}
                            note={formatMoment(message.createdAt)}
                          >
                            {!message.read && <span className={styles.dot}>{t`Unread`}</span>}
                          </Line>
                        </button>
                      </li>
                    ))
                }
              </PagedLines>
            </Card>
          ) : (
            <EmptyState title={t`No messages`} text={t`Messages from our staff will arrive here.`} />
          )
        }
      </WhenLoaded>
      {opened && (
        <MessageSheet
          message={opened}
          onDeleted={(id) => setDeletedIds((ids) => [...ids, id])}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

export function InboxScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Inbox`} offered={useVisible().inbox}>
      <Inbox />
    </MemberPage>
  );
}

import headset from 'icon:headset';
import { useLingui } from '@lingui/react/macro';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { chatHosts, type ChatMessage } from '#contract/messages/chat.ts';
import { useResource } from '#src/data/use-resource.ts';
import { announcementDate } from '#src/domain/content/content-dates.ts';
import { openPopup } from '#src/domain/navigation/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { useHasAccount } from '#src/domain/member/unread.ts';
import { clockTime } from '#src/domain/site/brand-time.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { FieldError } from '#src/ui/controls/field.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Note } from '#src/ui/note.tsx';
import { LinkedText } from '#src/widgets/content/linked-text.tsx';
import { ConnectionBar } from '#src/widgets/layout/connection-bar.tsx';
import { Screen } from '#src/widgets/layout/screen.tsx';
import { TitleBar } from '#src/widgets/layout/title-bar.tsx';
import { TellMe } from '#src/widgets/push/tell-me.tsx';
import { SkeletonOrError } from '#src/widgets/states/skeleton-or-error.tsx';
import styles from './chat.module.css';
import { Composer } from './composer.tsx';
import { useThread } from './use-thread.ts';

const showContacts = () => openPopup('service');

function Message({ message, before }: { message: ChatMessage; before: ChatMessage | undefined }) {
  const { t } = useLingui();
  const { fromStaff, text, createdAt, read } = message;
  const day = announcementDate(createdAt);
  return (
    <>
      {(!before || announcementDate(before.createdAt) !== day) && <p className={styles.day}>{day}</p>}
      <div className={fromStaff ? styles.theirs : styles.mine}>
        <span className="visually-hidden">{fromStaff ? t`Support wrote:` : t`You wrote:`}</span>
        <p dir="auto">{fromStaff ? <LinkedText text={text} /> : text}</p>
        <small>
          {clockTime(createdAt)}
          {!fromStaff && read && ` · ${t`Seen`}`}
        </small>
      </div>
    </>
  );
}

function Thread() {
  const { t } = useLingui();
  const hosts = useResource(chatHosts, {}).value?.hosts ?? [];
  const { latest, messages, hasOlder, loadEarlier, loading, error } = useThread();
  const newestId = messages[messages.length - 1]?.id;
  useEffect(() => {
    // This waits one frame, because the router first scrolls a new screen to the top.
    const frame = requestAnimationFrame(() => scrollTo(0, document.body.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [newestId]);

  return (
    <>
      <div className={styles.thread}>
        <Note>
          {hosts.map(({ id, name, note }) => (
            <b key={id} className={styles.host}>
              {note ? `${name} · ${note}` : name}
            </b>
          ))}
          {t`We will never ask for your password or an SMS code.`}
        </Note>
        <SkeletonOrError state={latest} height={56} count={3} />
        {latest.value && messages.length === 0 && (
          <EmptyState title={t`How can we help?`} text={t`Write to us below. Our reply will show here.`} />
        )}
        {hasOlder && <Button busy={loading} onClick={loadEarlier}>{t`Show earlier messages`}</Button>}
        {error && <FieldError>{error}</FieldError>}
        {latest.value && (
          <div role="log" aria-label={t`Messages`} className={styles.messages}>
            {messages.map((message, index) => (
              <Message key={message.id} message={message} before={messages[index - 1]} />
            ))}
          </div>
        )}
        <TellMe topic="replies" hidden={!latest.value || messages[messages.length - 1]?.fromStaff} />
      </div>
      <Composer />
    </>
  );
}

export function ChatScreen() {
  const { t } = useLingui();
  const token = useAtomValue(sessionAtom)?.token;
  const [hasAccount, { chat }] = [useHasAccount(), useVisible()];
  return (
    <Screen title={t`Live chat`} className={styles.screen}>
      <div className={styles.top}>
        <TitleBar title={t`Live chat`}>
          <IconButton
            svg={headset}
            size={22}
            label={t`Contact support`}
            aria-haspopup="dialog"
            onClick={showContacts}
          />
        </TitleBar>
        <ConnectionBar />
      </div>
      {chat && hasAccount ? (
        <Thread key={token} />
      ) : (
        <EmptyState
          title={t`The chat is not available`}
          text={chat ? t`Please log in with an actual account to use this.` : t`Please use another channel.`}
        >
          <Button primary aria-haspopup="dialog" onClick={showContacts}>{t`Contact support`}</Button>
        </EmptyState>
      )}
    </Screen>
  );
}

import { useLingui } from '@lingui/react/macro';
import plane from 'icon:paper-plane-right-fill';
import { useState, type KeyboardEvent } from 'react';
import type { Failure } from '#contract/answer.ts';
import { fitsIn, isBlank } from '#contract/characters.ts';
import { chatThread, MAX_MESSAGE_CHARACTERS, sendChatMessage } from '#contract/chat.ts';
import { send } from '#src/data/client.ts';
import { resourceFor } from '#src/data/resources.ts';
import { asFailure, failureText, refusal } from '#src/domain/failure-text.ts';
import { sendOnce } from '#src/domain/forms/send-once.ts';
import { IconButton } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import styles from './chat.module.css';
import { mergeMessages } from './use-thread.ts';

const MAX_ROWS = 5;
const ROUGH_ROW_LENGTH = 34;

export function Composer() {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const text = typed.trim();
  const isTooLong = !fitsIn(text, MAX_MESSAGE_CHARACTERS);

  async function submit() {
    if (sending || isTooLong) return;
    setFailure(isBlank(text) ? refusal('chat.message_empty') : undefined);
    if (isBlank(text)) return;
    const thread = resourceFor(chatThread, {});
    setSending(true);
    try {
      const message = await sendOnce(`chat:${text}`, (idempotencyKey) =>
        send(sendChatMessage, { text, idempotencyKey }),
      );
      // What was typed meanwhile stays.
      setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
      await thread.amend((held) => ({ ...held, messages: mergeMessages(held.messages, [message]) }));
    } catch (error) {
      setFailure(asFailure(error));
    }
    setSending(false);
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void submit();
  }

  const problem = isTooLong ? refusal('chat.message_too_long') : failure;
  const rows = typed.split('\n').reduce((sum, line) => sum + Math.ceil((line.length || 1) / ROUGH_ROW_LENGTH), 0);
  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div>
        <textarea
          name="text"
          rows={Math.min(rows, MAX_ROWS)}
          enterKeyHint="send"
          aria-label={t`Your message`}
          placeholder={t`Your message`}
          aria-invalid={isTooLong}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={sendOnEnter}
        />
        <IconButton type="submit" svg={plane} size={20} label={t`Send`} aria-busy={sending} />
      </div>
      {problem && <FieldError>{failureText(problem)}</FieldError>}
    </form>
  );
}

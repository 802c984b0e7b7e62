import { useEffect, useEffectEvent, useState } from 'react';
import { chatThread, markChatRead, type ChatMessage } from '#contract/messages/chat.ts';
import { chatUnread } from '#contract/messages/unread.ts';
import { send } from '#src/data/client.ts';
import { stream } from '#src/data/context.ts';
import { resourceFor } from '#src/data/resources.ts';
import { useResource } from '#src/data/use-resource.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { isInForeground } from '#src/platform/page-activity.ts';

const POLL_MS = 5000;

/** Merges pages into one list without duplicates, oldest first. For a duplicate, the later page wins. */
export const mergeMessages = (...pages: ChatMessage[][]) =>
  [...new Map(pages.flat().map((message) => [message.id, message])).values()].sort((a, b) => a.id - b.id);

/** The member's chat thread. It marks replies as read, loads earlier pages on request, and polls if there is no stream. */
export function useThread() {
  const latest = useResource(chatThread, {});
  const page = latest.value?.messages;
  const [earlier, setEarlier] = useState<{ messages: ChatMessage[]; hasOlder: boolean; upTo: typeof page }>();
  const { busy: loading, run, error } = useAction();
  const messages = mergeMessages(earlier?.messages ?? [], page ?? []);
  // New messages push older ones off the latest page. They move to `earlier`, so that the thread has no gap.
  if (earlier && earlier.upTo !== page) setEarlier({ ...earlier, messages, upTo: page });

  const poll = useEffectEvent(() => isInForeground() && !stream.isOpen && !latest.failure && latest.refresh());
  useEffect(() => {
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  const lastUnread = Math.max(0, ...messages.filter(({ fromStaff, read }) => fromStaff && !read).map(({ id }) => id));
  const { confirmed } = latest;
  useEffect(() => {
    if (!lastUnread || !confirmed) return;
    const count = resourceFor(chatUnread, {});
    send(markChatRead, { upTo: lastUnread }).then(
      (left) => count.applyChange(() => left),
      () => undefined,
    );
  }, [lastUnread, confirmed]);

  const loadEarlier = () =>
    run(async () => {
      const older = await send(chatThread, { before: messages[0]?.id });
      setEarlier({ messages: mergeMessages(older.messages, messages), hasOlder: older.hasOlder, upTo: page });
    });
  return { latest, messages, hasOlder: (earlier ?? latest.value)?.hasOlder, loadEarlier, loading, error };
}

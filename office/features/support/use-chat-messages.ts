import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { staffChatMessages, staffMarkChatRead } from '#contract/staff/support.ts';
import { ask } from '#office/shared/calls/client.ts';
import { POLL_MS } from './polling.ts';

/** Reads a thread again only when it has a new message, since each read is an entry in the staff log. */
export function useChatMessages(memberId: string, lastMessageId: number, polledAt: number) {
  const read = useInfiniteQuery({
    queryKey: [staffChatMessages.path, memberId],
    queryFn: ({ pageParam, signal }) => ask(staffChatMessages, { memberId, before: pageParam || undefined }, signal),
    initialPageParam: 0,
    getNextPageParam: ({ messages, hasOlder }) => (hasOlder ? messages[0]?.id : undefined),
    select: ({ pages }) => pages.toReversed().flatMap(({ messages }) => messages),
    refetchOnWindowFocus: false,
    // The stream tells of a message only once.
    refetchInterval: ({ state }) => (state.data && state.error ? POLL_MS : false),
  });
  const { data: messages = [], refetch } = read;
  const shownId = messages.at(-1)?.id ?? 0;

  const isBehind = lastMessageId > shownId;
  useEffect(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [isBehind, polledAt, refetch]);

  const unreadId = messages.findLast((message) => !message.fromStaff && !message.read)?.id;
  useEffect(() => {
    // A failure does no harm, because replying and finishing mark the messages too.
    if (unreadId) ask(staffMarkChatRead, { memberId, upTo: unreadId }).catch(() => {});
  }, [memberId, unreadId]);

  return { read, messages, shownId };
}

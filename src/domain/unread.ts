import { useAtomValue } from 'jotai';
import { isRegistered } from '#contract/roles.ts';
import { chatUnread, inboxUnread } from '#contract/unread.ts';
import { useResources } from '#src/data/use-resource.ts';
import { sessionAtom } from './session/session.ts';
import { useSiteStatus } from './site-status.ts';

/** Unread inbox and chat messages. A trial account has neither, and asks for neither. */
export function useUnreadTotal(): number {
  const session = useAtomValue(sessionAtom);
  const flags = useSiteStatus().value?.info.whitelabel;
  const counts = session && isRegistered(session.type) && !session.firstTimeLogin;
  const [inbox] = useResources(inboxUnread, counts && flags?.MAILCEN ? [{}] : []);
  const [chat] = useResources(chatUnread, counts && flags?.CBS3 ? [{}] : []);
  return (inbox?.value ?? 0) + (chat?.value?.unReadCount ?? 0);
}

import { withoutToken, withToken } from '#contract/live/read-events.ts';
import { shareStream } from '#contract/live/share-stream.ts';
import { STREAM_PATH, type News } from '#contract/live/stream.ts';
import { systemStatus } from '#contract/site/system.ts';
import { requestRefused } from '#src/data/client.ts';
import { stream } from '#src/data/context.ts';
import { resourceFor } from '#src/data/resources.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { store } from '#src/lib/store.ts';
import { isInForeground } from '#src/platform/page-activity.ts';
import { gatewayAddress } from '#src/platform/settings.ts';
import { refreshTopics, unmarkRequestsOnInput } from './refresh-topics.ts';

// A member who closes their account should see that call's answer, and no notice that their session has expired.
const OWN_ANSWER_MS = 750;

function receive(news: News | undefined, token: string | undefined) {
  stream.isOpen = Boolean(news && !news.ended);
  if (!news) return;
  if (!news.ended) return refreshTopics(news);
  setTimeout(() => requestRefused.emit({ url: STREAM_PATH, code: 'session.expired', token }), OWN_ANSWER_MS);
}

/** Follows the gateway's stream, if it has one, while this tab is visible. */
export function followChanges() {
  const status = resourceFor(systemStatus, {});
  let following: { name: string; stop: () => void } | undefined;

  // The app asks for its screen again after each event that leads here, so only the start has a gap to catch up on.
  function update(since?: number) {
    const site = status.state.value;
    const session = store.get(sessionAtom);
    const isWanted = site?.info.liveUpdates && !site.regionRestriction && isInForeground() && navigator.onLine;
    const name = isWanted ? `lantern.live.${session?.loginId ?? ''}` : undefined;
    if (name === following?.name) return;
    following?.stop();
    following = undefined;
    if (!name) return;
    const token = session?.token;
    const stop = shareStream({
      name,
      locks: navigator.locks,
      since,
      url: gatewayAddress(STREAM_PATH),
      readEvents: token ? withToken(token) : withoutToken,
      onNews: (news) => receive(news, token),
    });
    following = { name, stop };
  }

  unmarkRequestsOnInput();
  store.sub(status.atom, () => update());
  store.sub(sessionAtom, () => update());
  document.addEventListener('visibilitychange', () => update());
  for (const event of ['online', 'offline']) addEventListener(event, () => update());
  update(Date.now() - Math.round(performance.now()));
}

import { useDocumentVisibility, useWindowEvent } from '@mantine/hooks';
import { useEffect } from 'react';
import { withoutToken } from '#contract/live/read-events.ts';
import { shareStream } from '#contract/live/share-stream.ts';
import { STAFF_STREAM_PATH, type News } from '#contract/live/stream.ts';
import { setStreamOpen, unattended } from '#office/shared/calls/stream.ts';
import { useSession } from '#office/shared/session.ts';
import { site } from '#office/shared/site.ts';
import { refreshTopics } from './refresh-topics.ts';

function onNews(news: News | undefined) {
  setStreamOpen(Boolean(news && !news.ended));
  if (news) refreshTopics(news.ended ? ['session'] : news.topics);
}

const noticeInput = () => void (unattended.is = false);

/** A read that is logged is not repeated on focus, so the stream must say what a hidden tab has missed. */
let knownUntil: number | undefined;

/** Follows the gateway's stream while someone is logged in, and this tab is visible. */
export function useLiveUpdates() {
  const staffId = useSession().data?.id;
  const isVisible = useDocumentVisibility() === 'visible';
  useWindowEvent('pointerdown', noticeInput, true);
  useWindowEvent('keydown', noticeInput, true);
  useWindowEvent('click', noticeInput, true);

  useEffect(() => {
    if (!site.liveUpdates || !staffId || !isVisible) return undefined;
    const source = { url: STAFF_STREAM_PATH, readEvents: withoutToken, since: knownUntil };
    const stop = shareStream({ ...source, name: `lantern.office.${staffId}`, locks: navigator.locks, onNews });
    return () => void (knownUntil = stop());
  }, [staffId, isVisible]);
}

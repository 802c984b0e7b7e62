import { useEffect, useState } from 'react';
import type { Failure } from '#contract/core/answer.ts';
import type { OutputOf } from '#contract/core/call.ts';
import { launchGame } from '#contract/play/launch.ts';
import { send } from '#src/data/client.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { recordRecentGame } from '#src/domain/favourites/personal-lists.ts';
import { followLaunch } from './offline/follow-launch.ts';
import type { PlayRequest } from './play-search.ts';

/** Launches once. Only the user's own retry sends it again. */
export function useLaunch(firstRequest: PlayRequest) {
  const [request] = useState(firstRequest);
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ attempt: number; game?: OutputOf<typeof launchGame>; failure?: Failure }>();
  useEffect(() => {
    send(launchGame, request).then(
      (game) => {
        setResult({ attempt, game });
        const nodeId = game.nodeId || request.nodeId;
        if (nodeId) recordRecentGame(nodeId);
        followLaunch(nodeId, game.supportPlay === 0 ? undefined : 'game.no_free_play');
      },
      (error: unknown) => {
        const failure = asFailure(error);
        setResult({ attempt, failure });
        followLaunch(request.nodeId, failure.code);
      },
    );
  }, [request, attempt]);
  return { ...result, launching: result?.attempt !== attempt, retry: () => setAttempt(attempt + 1) };
}

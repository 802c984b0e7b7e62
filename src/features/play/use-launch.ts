import { useEffect, useState } from 'react';
import type { Failure } from '#contract/answer.ts';
import type { OutputOf } from '#contract/call.ts';
import { launchGame } from '#contract/launch.ts';
import { send } from '#src/data/client.ts';
import { asFailure } from '#src/domain/failure-text.ts';

/** Launches once. Only the user's own retry sends it again. */
export function useLaunch(nodeId: string) {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ attempt: number; game?: OutputOf<typeof launchGame>; failure?: Failure }>();
  useEffect(() => {
    send(launchGame, { nodeId }).then(
      (game) => setResult({ attempt, game }),
      (error: unknown) => setResult({ attempt, failure: asFailure(error) }),
    );
  }, [nodeId, attempt]);
  return { ...result, launching: result?.attempt !== attempt, retry: () => setAttempt(attempt + 1) };
}

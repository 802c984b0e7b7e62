import type { Failure } from '#contract/core/answer.ts';
import type {
  DrawBoard,
  FairnessView,
  RoundRequest,
  RoundResult,
  SessionView,
  StepRequest,
} from '../shared/protocol.ts';
import type { Title } from '../shared/titles.ts';

export type CallFailure = Failure & { message?: string };
export type CallResult<Value> = { ok: true; value: Value } | { ok: false; failure: CallFailure };

/** The calls that only a server can answer. */
export interface OnlineCalls {
  draws(title: Title): Promise<CallResult<DrawBoard>>;
  jackpot(): Promise<CallResult<{ jackpot: number }>>;
  fairness(): Promise<CallResult<FairnessView>>;
  setClientSeed(clientSeed: string): Promise<CallResult<FairnessView>>;
  rotateServerSeed(): Promise<CallResult<FairnessView>>;
}

/** The page's only way to the studio, which is either the server or a practice studio on the device. */
export interface Studio {
  openSession(): Promise<CallResult<SessionView>>;
  playRound(request: RoundRequest): Promise<CallResult<RoundResult>>;
  playStep(request: StepRequest): Promise<CallResult<RoundResult>>;
  /** The address of a public picture, such as `symbols/crab.webp`. */
  assetUrl(path: string): string;
  online?: OnlineCalls;
}

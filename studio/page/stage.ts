import type { PLAY_TYPES, PRIZE_MODES } from '#contract/catalogue/lottery-modes.ts';
import type { Brand, DrawBoard, DrawView, PlayedRound } from '../shared/protocol.ts';
import type { DrawRules, SoloRules } from '../shared/rules.ts';
import type { Theme } from './theme.ts';

/** What the lobby asked for when it launched a lottery. */
export interface LaunchOptions {
  playType?: (typeof PLAY_TYPES)[number];
  prizeMode?: (typeof PRIZE_MODES)[number];
}

/** What the page offers to a game's view. */
export interface Frame {
  theme: Theme;
  brand: Brand;
  options: LaunchOptions;
  /** A slot hides its feature buy when this is false. */
  offersFeatureBuy: boolean;
  assetUrl(this: void, path: string): string;
  /** The stepper's value, in minor units. */
  stake(this: void): number;
  balance(this: void): number;
  canBet(this: void): boolean;
  /** Bets `currentBet()`, if `canBet()`. Only a tap or a key may lead to it, since no game plays by itself. */
  play(this: void): Promise<void>;
  /** Sends one step of the open round, after any that are on their way. The answer goes to the stage's `show`. */
  act(this: void, action: string): Promise<void>;
  openRound(this: void): PlayedRound | undefined;
  /** A stage calls this when its button or its bet has changed. */
  update(this: void): void;
  /** Sets the line under the scene, and announces it. */
  say(this: void, caption: string): void;
  /** Tells only a screen reader. */
  announce(this: void, ...sentences: string[]): void;
  openRules(this: void, section?: 'draws'): void;
}

export interface Outcome {
  caption: string;
  /** Tells a screen reader what the scene showed. */
  description?: string;
  /** The frame calls it only if the payout is above the stake. */
  celebrate?(): void;
}

export interface GameTexts {
  /** This completes the phrase "Sandbox … game". */
  kind: string;
  prompt: string;
  rules: string[];
  /** This explains how a round's picks become its outcome. */
  picks: string;
  /** A game with steps says here how an abandoned round ends. */
  abandoned?: string;
  /** Says how the return was worked out, if not exactly from the pay table. */
  returnNote?: string;
  /** The labels of the meter of rounds, and of the stepper. */
  rounds?: string;
  stake?: string;
  /** The line after a ticket was bought, in place of the count of those that the player holds. */
  bought?: string;
  betName(bet: string): string;
  /** Names a draw's result in the list of past ones. The default is its numbers. */
  drawName?(this: void, draw: DrawView): string;
}

export interface MainButton {
  label: string;
  icon?: 'spin' | 'play' | 'ticket' | 'cards' | 'target' | 'chip';
  disabled?: boolean;
  /** `press` also works while earlier steps wait for their answers. */
  queues?: boolean;
  /** Without it, the button bets. */
  press?(): void;
}

interface BaseStage {
  texts: GameTexts;
  payTable(): Node[];
  aboutPicks?(): Node[];
  /** Says which of the rules' `odds` the rules dialog lists. The default is all of them. */
  offers?(bet: string): boolean;
  scene: HTMLElement;
  choices?: HTMLElement;
  /** A `panel` has a rim and the wordmark above it. A `full` scene takes all the room that there is. */
  layout?: 'panel' | 'full';
  hidesStake?: boolean;
  button(cost: number): MainButton;
  currentBet(): { bet: string; draw?: number; stake?: number };
  /** The bet has been sent. */
  begin?(): void;
  /** The bet was refused, or a solo bet's answer was lost. The scene must show nothing that could be mistaken for a result. */
  abort?(): void;
  /** The stake, the balance, `canBet()` or which round is open has changed. */
  changed?(): void;
}

export interface SoloStage extends BaseStage {
  rules: SoloRules;
  /**
   * Shows the round after the bet and after each step, and returns its outcome once it is over. With `resumed`, the
   * stage has not seen the round's last state, as after a reload.
   */
  show(round: PlayedRound, how: { resumed: boolean }): Promise<Outcome | undefined>;
}

export interface Draws {
  board: DrawBoard | undefined;
  isConnected: boolean;
  /** The player's waiting tickets and the latest settled ones, newest first. */
  tickets: PlayedRound[];
  leftMs(this: void, index: number): number;
  isOnSale(this: void, index: number): boolean;
}

export interface DrawStage extends BaseStage {
  rules: DrawRules;
  /** The board or the tickets have changed. It is not called during `reveal`. */
  showDraws(draws: Draws): void;
  /** It is called four times a second. */
  tick?(draws: Draws): void;
  bought?(ticket: PlayedRound): void;
  /** Shows a draw that has just been made. `tickets` are the player's for that draw, oldest first, and may be none. */
  reveal(draw: DrawView, tickets: PlayedRound[]): Promise<Outcome>;
}

/** The part of the page that belongs to one game. */
export type Stage = SoloStage | DrawStage;
export type CreateStage = (frame: Frame) => Stage;

/** What a game's `view/main.ts` exports. */
export interface GameModule {
  createStage: CreateStage;
  /** The public pictures that a solo game uses besides its theme's. They are saved with it, for offline play. */
  pictures?: readonly string[];
}

export const isDrawStage = (stage: Stage): stage is DrawStage => stage.rules.kind === 'draw';

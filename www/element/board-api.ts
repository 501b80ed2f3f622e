/** All that the site may do with an element. It is no part of the package's public interface. */
import type { Snapshot } from "../engine/values";
import type { Learner } from "../play/learner";
import type { Mode } from "../play/mode";
import type { GameOptions } from "../play/options";
import type { Layer } from "../play/session";
import type { Action } from "../play/view-model";
import type { HostOptions } from "../view/game-view";

export interface BoardState {
  /** The mode that was opened, or the game that the visitor has put in its place. */
  mode: Mode | undefined;
  /** The position on the board, in whichever layer. */
  shown: Snapshot | undefined;
  /** The end of the line that the board is stepping through, if it is showing a replay or a review. */
  line: Snapshot | undefined;
  layers: Layer[];
  /** Whether a review, a retry or a proof stands in place of the mode. */
  hasOverlay: boolean;
  /** What the next game will start from. */
  options: GameOptions;
  customRules: string | undefined;
}

export interface BoardApi {
  /** The engine has to be loaded. `options` take the place of the attributes of those names. */
  open(mode: Mode, options?: Partial<GameOptions>): void;
  setHost(host: HostOptions): void;
  /** Tells reviews who is reading them. */
  setLearner(learner: Learner): void;
  state(): BoardState;
  /** Calls `listener` after every change of state, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  showLayers(layers: readonly Layer[]): void;
  /** Puts the focus on the cell to play, where a screen reader also hears the status. */
  focus(): void;
  /** Does what the button for `action` does. */
  act(action: Action): void;
  /** Runs `action`, which calls a method of the open mode, and shows the result. */
  update(action: () => void): void;
}

const apis = new WeakMap<Element, BoardApi>();

export function registerBoard(element: Element, api: BoardApi): void {
  apis.set(element, api);
}

export function boardApi(element: Element): BoardApi {
  const api = apis.get(element);
  if (!api) throw new Error("<sinapsis-game> is not defined yet");
  return api;
}

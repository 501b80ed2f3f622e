/** What every mode has: a position, a way to tap it, and a view model that describes it. */
import { asCodedError, type CodedError, codedError } from "../engine/errors";
import { afterMove, legalMovesFrom, type MoveInput } from "../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import { Hints } from "./hints";
import { type Learner, UNKNOWN_LEARNER } from "./learner";
import type { Aid } from "./options";
import type { Message, Status } from "./status";
import type { Task } from "./tasks";
import { type Action, plainScene, type ViewModel } from "./view-model";

/** How long the computer takes at least, so that the player sees their own tile land first. */
export const REPLY_MS = 800;

export interface Score {
  solved: number;
  total: number;
  mistakes: number;
  hints: number;
}

export type ModeEvent =
  | { type: "move"; detail: { move: Move; record: string } }
  | { type: "end"; detail: NonNullable<Snapshot["end"]> & { seat: Player | null; record: string } }
  | { type: "solved"; detail: { record: string; mistakes: number; hints: number } }
  | { type: "score"; detail: Score }
  | { type: "error"; error: CodedError };

/** A mode that opens over another, and the number of tiles that it opens on. */
export interface Overlay {
  /** `why` explains the last move of `cells`, and `whyAny` whichever move the visitor chooses after them. */
  kind: "review" | "retry" | "why" | "whyAny";
  tile: number;
  /** The path of the moves that follow those tiles. */
  cells?: Cell[];
}

/** What an action asks of the session: an overlay, a new game, or the game before this one. */
export type ModeRequest = Overlay | "newGame" | "previousGame" | undefined;

/** What the visitor has done in one position without placing a tile. */
interface Turn {
  position: Snapshot;
  hints: Hints;
  /** The cell chosen for the first tile. */
  chosen: Cell | null;
  /** Why the last tap placed no tile. */
  refusal: Message[] | null;
}

export abstract class Mode {
  /** What has happened and has not been emitted yet. */
  readonly events: ModeEvent[] = [];
  /** The session keeps it up to date. */
  learner: Learner = UNKNOWN_LEARNER;
  #hide: readonly Aid[] = [];
  #lastTurn: Turn | undefined;

  /** The same object for as long as the position stays. */
  abstract get position(): Snapshot;
  /** The visitor's side, if they have one. */
  abstract get seat(): Player | null;

  /** The position on the board. */
  get shown(): Snapshot {
    return this.position;
  }

  /** Whether the visitor may place a tile now. */
  protected get canPlay(): boolean {
    return false;
  }

  /** The player to move has reached `position`. */
  protected advance(_position: Snapshot): void {}

  protected who(player: Player): Who {
    return this.seat === null ? player : player === this.seat ? "you" : "rival";
  }

  protected get players(): Record<Player, Who> {
    return { first: this.who("first"), second: this.who("second") };
  }

  /** How many tiles of the game are on the board. Those of a variation do not count. */
  get tile(): number {
    return this.position.moves.length;
  }

  /** Adds what is particular to the mode. */
  protected abstract render(model: ViewModel): void;

  protected perform(_action: Action): ModeRequest {
    return undefined;
  }

  tasks(): Task[] {
    return [];
  }

  /** The mode for `overlay`, if this one can show it now. */
  overlay(_overlay: Overlay): Mode | undefined {
    return undefined;
  }

  /** Goes to the position after `tile` tiles, in a mode that has a timeline. */
  seek(_tile: number): void {}

  /** Goes to the end of `path` in the timeline's tree. */
  select(_path: number[]): void {}

  /** Like `seek`, but along the main line, whichever variation the visitor is in. */
  seekInGame(tile: number): void {
    this.select([]);
    this.seek(tile);
  }

  get hide(): readonly Aid[] {
    return this.#hide;
  }

  set hide(hide: readonly Aid[]) {
    this.#hide = hide;
  }

  protected shows(aid: Aid): boolean {
    return !this.hide.includes(aid);
  }

  get #turn(): Turn {
    const { position } = this;
    if (this.#lastTurn?.position !== position)
      this.#lastTurn = { position, hints: new Hints(position), chosen: null, refusal: null };
    return this.#lastTurn;
  }

  protected get hints(): Hints {
    return this.#turn.hints;
  }

  protected get origin(): Cell | null {
    return this.position.at ?? this.hints.move?.from ?? this.#turn.chosen;
  }

  protected place(input: MoveInput): Move {
    this.advance(afterMove(this.position, input));
    const { moves, record, end } = this.position;
    const move = moves.at(-1) as Move;
    this.events.push({ type: "move", detail: { move: { ...move }, record } });
    if (end) this.events.push({ type: "end", detail: { ...end, seat: this.seat, record } });
    return move;
  }

  /** The visitor's move. It throws, and changes nothing, if the move is refused. */
  play(input: MoveInput): Move {
    if (this.canPlay) return { ...this.place(input) };
    // Once the game is over, the engine's own refusal says more.
    if (this.position.end) afterMove(this.position, input);
    throw codedError("not-your-turn", "it is not the visitor's turn");
  }

  /** Chooses the cell of the first tile. A hint for that cell stays. */
  chooseOrigin(cell: Cell | null): void {
    if (!this.canPlay || this.position.at || this.position.filled.includes(cell as Cell)) return;
    if (this.hints.move && this.hints.move.from !== cell) this.hints.clear();
    Object.assign(this.#turn, { chosen: cell, refusal: null });
  }

  tap(cell: Cell): void {
    const { position, origin } = this;
    const isTarget = legalMovesFrom(position, origin).some((move) => move.to === cell);
    if (position.end) this.#turn.refusal = [{ type: "game-over" }, this.#ending()];
    else if (!this.canPlay) this.#turn.refusal = [this.whyNotNow()];
    else if (position.filled.includes(cell)) this.#turn.refusal = [{ type: "filled", cell }];
    else if (cell === position.at) this.#turn.refusal = [{ type: "is-origin", cell }];
    else if (origin && (position.at || isTarget)) this.#tryMove(origin, cell);
    else this.chooseOrigin(cell === origin && !this.hints.move ? null : cell);
  }

  /** The tile has been dragged to `cell`. Unlike a tap, this never moves the first tile there. */
  drop(cell: Cell): void {
    if (this.canPlay && this.origin) this.#tryMove(this.origin, cell);
  }

  #tryMove(from: Cell, to: Cell): void {
    try {
      this.play({ from, to });
    } catch (error) {
      const { code, lines } = asCodedError(error);
      if (this.position.filled.includes(to)) this.#turn.refusal = [{ type: "filled", cell: to }];
      else if (code === "occupied") this.#turn.refusal = [{ type: code, cell: to }];
      else if (code === "no-tile-left" && lines) this.#turn.refusal = [{ type: code, cell: to, lines }];
      else this.#turn.refusal = [{ type: "not-in-line", from, to }];
    }
  }

  protected whyNotNow(): Message {
    return { type: "wait" };
  }

  protected dismissRefusal(): void {
    this.#turn.refusal = null;
  }

  act(action: Action): ModeRequest {
    this.dismissRefusal();
    return this.perform(action);
  }

  #ending(): Message {
    return { type: "cannot-play", who: this.who(this.position.toMove), position: this.position };
  }

  /** Who played what last, or nothing on the empty board. `line-move` names the side, and says of nobody that they played. */
  protected lastMove(type: "played" | "line-move" = "played"): Message[] {
    const [move, placer] = [this.position.moves.at(-1), this.position.placers.at(-1)];
    return move && placer ? [{ type, who: this.who(placer), move }] : [];
  }

  #prompt(): Message {
    const { position, origin: cell } = this;
    if (!cell) return { type: "choose-first" };
    if (position.at) return { type: "choose-target", cell };
    return { type: legalMovesFrom(position, cell).length > 0 ? "choose-first-target" : "no-target", cell };
  }

  #status(): Status {
    const { end, toMove } = this.position;
    if (end) {
      const who = this.who(end.winner);
      const tone = this.seat === null || who === "you" ? "cheer" : "plain";
      return { headline: { type: "wins", who }, detail: [this.#ending()], player: end.winner, tone };
    }
    const detail = [...this.lastMove(), ...(this.canPlay ? [this.#prompt()] : [])];
    return { headline: { type: "turn", who: this.who(toMove) }, detail, player: toMove, tone: "plain" };
  }

  view(): ViewModel {
    const { position, origin, canPlay } = this;
    const { refusal } = this.#turn;
    const targets = canPlay && this.shows("targets") ? legalMovesFrom(position, origin) : [];
    const numbered = this.shows("numbers");
    const model: ViewModel = {
      scene: { ...plainScene(position), origin, targets, numbered },
      status: this.#status(),
      hasLongStatus: false,
      heading: null,
      note: null,
      canPlay,
      refusal,
      who: this.players,
      localSide: this.seat ?? "first",
      hinted: null,
      buttons: [],
      timeline: null,
      lot: null,
      configurable: false,
      grade: null,
    };
    this.render(model);
    model.scene.isWon ??= model.status.tone === "cheer" || model.status.tone === "praise";
    // A stray tap must not take away the reasons that the visitor is reading.
    if (refusal)
      model.status.detail = [...model.status.detail.filter(({ type }) => type === "reasons"), ...refusal];
    return model;
  }
}

/** What every mode has: a position, a way to tap it, and a screen that describes it. */
import { asFault, type Fault, fault } from "../engine/fault";
import { afterMove, legalMovesFrom, type MoveInput } from "../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../engine/values";
import type { Who, Words } from "../messages/words";
import type { Errand } from "./errands";
import { Hints } from "./hints";
import { describeEnd, describeLastMove, describeRefusal } from "./narration";
import type { Action, Hidden, Screen, Status } from "./screen";

/** How long the computer takes at least, so that the player sees their own tile land first. */
export const REPLY_MS = 800;

export type Notice =
  | { type: "move"; detail: { move: Move; record: string } }
  | { type: "end"; detail: NonNullable<Snapshot["end"]> & { seat: Player | null; record: string } }
  | { type: "solved"; detail: { record: string; mistakes: number } }
  | { type: "fault"; fault: Fault };

/** What an action leads to: a mode to open over this one, or a fresh start. */
export type Outcome = Mode | "reset" | undefined;

export abstract class Mode {
  /** What has happened and has not been told yet. */
  readonly notices: Notice[] = [];
  protected hints: Hints;
  #position: Snapshot;
  #chosen: Cell | null = null;
  /** The answer to the last tap, if it placed no tile. */
  #remark: ((words: Words) => string) | null = null;

  constructor(position: Snapshot) {
    this.#position = position;
    this.hints = new Hints(position);
  }

  /** The visitor's side, if they have one. */
  abstract get seat(): Player | null;
  /** Whether the visitor may place a tile now. */
  protected abstract get open(): boolean;
  protected abstract who(player: Player): Who;
  protected abstract dress(screen: Screen, words: Words, hidden: Hidden): void;
  protected abstract perform(action: Action): Outcome;
  abstract errands(hidden: Hidden): Errand[];

  get position(): Snapshot {
    return this.#position;
  }

  protected get origin(): Cell | null {
    return this.#position.at ?? this.hints.origin ?? this.#chosen;
  }

  protected show(position: Snapshot): void {
    if (position !== this.#position || this.hints.origin) this.hints = new Hints(position);
    this.#position = position;
    this.#chosen = null;
    this.#remark = null;
  }

  protected place(input: MoveInput): Move {
    this.show(afterMove(this.#position, input));
    const { moves, record, end } = this.#position;
    const move = moves.at(-1) as Move;
    this.notices.push({ type: "move", detail: { move: { ...move }, record } });
    if (end) this.notices.push({ type: "end", detail: { ...end, seat: this.seat, record } });
    return move;
  }

  /** The visitor's move. It throws, and changes nothing, if the move is refused. */
  play(input: MoveInput): Move {
    if (this.open) return { ...this.place(input) };
    // Once the game is over, the engine's own refusal says more.
    if (this.#position.end) afterMove(this.#position, input);
    throw fault("not-your-turn", "it is not the visitor's turn");
  }

  tap(cell: Cell): void {
    const { at, end } = this.#position;
    const from = this.origin;
    const isTarget = legalMovesFrom(this.#position, from).some((move) => move.to === cell);
    if (end)
      this.#remark = (words) =>
        `${words.tap.over} ${describeEnd(this.#position, this.who(this.#position.toMove), words)}`;
    else if (!this.open) this.#remark = (words) => this.whyClosed(words);
    else if (cell === at) this.#remark = (words) => words.tap.origin(cell);
    else if (from && (at || isTarget)) this.#attempt(from, cell);
    else {
      this.show(this.#position);
      this.#chosen = cell === from ? null : cell;
    }
  }

  #attempt(from: Cell, to: Cell): void {
    try {
      this.play({ from, to });
    } catch (error) {
      const refusal = asFault(error);
      this.#remark = (words) => describeRefusal(refusal, from, to, words);
    }
  }

  protected whyClosed(words: Words): string {
    return words.tap.wait;
  }

  act(action: Action): Outcome {
    this.#remark = null;
    return this.perform(action);
  }

  #status(words: Words): Status {
    const position = this.#position;
    const { end, toMove, at } = position;
    if (end) {
      const winner = this.who(end.winner);
      const tone = winner === "computer" || winner === "rival" ? "plain" : "cheer";
      return {
        headline: words.wins[winner],
        detail: describeEnd(position, this.who(toMove), words),
        player: end.winner,
        tone,
      };
    }
    const played = describeLastMove(position, (player) => this.who(player), words);
    const prompt = !this.open ? "" : at ? words.prompt.point(at) : this.#openingPrompt(words);
    const headline = words.turn[this.who(toMove)];
    return { headline, detail: `${played} ${prompt}`.trim(), player: toMove, tone: "plain" };
  }

  #openingPrompt(words: Words): string {
    if (!this.#chosen) return words.prompt.first;
    const canPoint = legalMovesFrom(this.#position, this.#chosen).length > 0;
    return canPoint ? words.prompt.aim(this.#chosen) : words.prompt.stuck(this.#chosen);
  }

  screen(words: Words, hidden: Hidden): Screen {
    const { position, origin, open } = this;
    const targets = open && !hidden.has("targets") ? legalMovesFrom(position, origin) : [];
    const screen: Screen = {
      scene: { position, origin, targets, marks: [], suggestion: null },
      status: this.#status(words),
      open,
      names: { first: words.names[this.who("first")], second: words.names[this.who("second")] },
      near: this.seat ?? "first",
      hinted: null,
      buttons: [],
      timeline: null,
      lot: null,
      opponent: null,
      grade: null,
    };
    this.dress(screen, words, hidden);
    if (this.#remark) screen.status.detail = this.#remark(words);
    return screen;
  }
}

/** What every mode has: a position, a way to tap it, and a screen that describes it. */
import { asCodedError, type CodedError, codedError } from "../engine/errors";
import { afterMove, legalMovesFrom, type MoveInput } from "../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../engine/values";
import type { Messages, Who } from "../messages/messages";
import type { Errand } from "./errands";
import { Hints } from "./hints";
import { describeEnd, describeLastMove, describeRefusal } from "./narration";
import type { Action, Hidden, Status, ViewModel } from "./view-model";

/** How long the computer takes at least, so that the player sees their own tile land first. */
export const REPLY_MS = 800;

export type Notice =
  | { type: "move"; detail: { move: Move; record: string } }
  | { type: "end"; detail: NonNullable<Snapshot["end"]> & { seat: Player | null; record: string } }
  | { type: "solved"; detail: { record: string; mistakes: number } }
  | { type: "fault"; fault: CodedError };

/** What an action leads to: a mode to open over this one, or a fresh start. */
export type Outcome = Mode | "reset" | undefined;

export abstract class Mode {
  /** What has happened and has not been told yet. */
  readonly notices: Notice[] = [];
  protected hints: Hints;
  #position: Snapshot;
  #chosen: Cell | null = null;
  /** The answer to the last tap, if it placed no tile. */
  #remark: ((messages: Messages) => string) | null = null;

  constructor(position: Snapshot) {
    this.#position = position;
    this.hints = new Hints(position);
  }

  /** The visitor's side, if they have one. */
  abstract get seat(): Player | null;
  /** Whether the visitor may place a tile now. */
  protected abstract get open(): boolean;
  protected abstract who(player: Player): Who;
  protected abstract dress(model: ViewModel, messages: Messages, hidden: Hidden): void;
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
    throw codedError("not-your-turn", "it is not the visitor's turn");
  }

  tap(cell: Cell): void {
    const { at, end } = this.#position;
    const from = this.origin;
    const isTarget = legalMovesFrom(this.#position, from).some((move) => move.to === cell);
    if (end)
      this.#remark = (messages) =>
        `${messages.tap.over} ${describeEnd(this.#position, this.who(this.#position.toMove), messages)}`;
    else if (!this.open) this.#remark = (messages) => this.whyClosed(messages);
    else if (cell === at) this.#remark = (messages) => messages.tap.origin(cell);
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
      const refusal = asCodedError(error);
      this.#remark = (messages) => describeRefusal(refusal, from, to, messages);
    }
  }

  protected whyClosed(messages: Messages): string {
    return messages.tap.wait;
  }

  act(action: Action): Outcome {
    this.#remark = null;
    return this.perform(action);
  }

  #status(messages: Messages): Status {
    const position = this.#position;
    const { end, toMove, at } = position;
    if (end) {
      const winner = this.who(end.winner);
      const tone = winner === "computer" || winner === "rival" ? "plain" : "cheer";
      return {
        headline: messages.wins[winner],
        detail: describeEnd(position, this.who(toMove), messages),
        player: end.winner,
        tone,
      };
    }
    const played = describeLastMove(position, (player) => this.who(player), messages);
    const prompt = !this.open ? "" : at ? messages.prompt.point(at) : this.#openingPrompt(messages);
    const headline = messages.turn[this.who(toMove)];
    return { headline, detail: `${played} ${prompt}`.trim(), player: toMove, tone: "plain" };
  }

  #openingPrompt(messages: Messages): string {
    if (!this.#chosen) return messages.prompt.first;
    const canPoint = legalMovesFrom(this.#position, this.#chosen).length > 0;
    return canPoint ? messages.prompt.aim(this.#chosen) : messages.prompt.stuck(this.#chosen);
  }

  model(messages: Messages, hidden: Hidden): ViewModel {
    const { position, origin, open } = this;
    const targets = open && !hidden.has("targets") ? legalMovesFrom(position, origin) : [];
    const model: ViewModel = {
      scene: { position, origin, targets, marks: [], suggestion: null },
      status: this.#status(messages),
      open,
      names: { first: messages.names[this.who("first")], second: messages.names[this.who("second")] },
      near: this.seat ?? "first",
      hinted: null,
      buttons: [],
      timeline: null,
      lot: null,
      opponent: null,
      grade: null,
    };
    this.dress(model, messages, hidden);
    if (this.#remark) model.status.detail = this.#remark(messages);
    return model;
  }
}

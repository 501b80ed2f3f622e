/** `replay` mode, and the review of a game that has just been played. */
import { readPosition, rewound } from "../engine/positions";
import type { Player, Review, Snapshot } from "../engine/values";
import type { Messages, Who } from "../messages/messages";
import { Analysis } from "./analysis";
import { ask, type Errand, pause } from "./errands";
import { Mode, type Outcome } from "./mode";
import { moveName, placerOf, whoIs } from "./narration";
import { PuzzleMode } from "./puzzle";
import type { Action, Button, Hidden, Status, Timeline, ViewModel } from "./view-model";

interface Framing {
  /** The side that the visitor played against the computer. */
  seat?: Player | null;
  /** Opens as the review of a game just played. */
  reviewing?: boolean;
  againOffered?: boolean;
  /** The game is the line that proves a better move, and plays itself from this many tiles on. */
  proofFrom?: number;
}

const AUTOPLAY_MS = 1100;

export class Replay extends Mode {
  readonly #game: Snapshot;
  readonly #framing: Framing;
  readonly #analysis = new Analysis();
  #playing: boolean;
  #reviewing: boolean;
  #review: Review = { leaders: [], slips: [] };
  #reviewed = false;

  constructor(game: Snapshot, framing: Framing = {}) {
    super(rewound(game, framing.proofFrom ?? game.moves.length));
    this.#game = game;
    this.#framing = framing;
    this.#playing = framing.proofFrom !== undefined;
    this.#reviewing = framing.reviewing ?? false;
  }

  get seat(): Player | null {
    return this.#framing.seat ?? null;
  }

  protected get open(): boolean {
    return false;
  }

  protected who(player: Player): Who {
    return whoIs(player, this.seat);
  }

  protected override whyClosed(messages: Messages): string {
    return messages.tap.replay;
  }

  get #shown(): number {
    return this.position.moves.length;
  }

  /** The slip that was made from the position on the board, if any. */
  get #slip(): Review["slips"][number] | undefined {
    return this.#reviewing ? this.#review.slips.find(({ tile }) => tile === this.#shown + 1) : undefined;
  }

  jump(tiles: number, playing = false): void {
    this.show(rewound(this.#game, Math.max(0, tiles)));
    this.#playing = playing && this.#shown < this.#game.moves.length;
  }

  protected perform(action: Action): Outcome {
    const [shown, length, slip] = [this.#shown, this.#game.moves.length, this.#slip];
    const jumps: Partial<Record<Action, number>> = {
      toStart: 0,
      previous: shown - 1,
      undo: shown - 1,
      pause: shown,
      next: shown + 1,
      toEnd: length,
    };
    const jump = jumps[action];
    if (jump !== undefined) this.jump(jump);
    if (action === "autoplay") this.jump(shown === length ? (this.#framing.proofFrom ?? 0) : shown + 1, true);
    if (action === "playAgain") return "reset";
    if (action === "review") this.#reviewing = !this.#reviewing;
    if (action === "analysis") this.#analysis.toggle();
    if (slip && (action === "showWhy" || action === "tryAgain")) {
      this.#playing = false;
      if (action === "tryAgain")
        return new PuzzleMode(this.position, { proven: true, plies: null, grade: null });
      return new Replay(readPosition(slip.line), { seat: this.seat, proofFrom: shown });
    }
    return undefined;
  }

  errands(hidden: Hidden): Errand[] {
    const errands = this.#analyses(hidden) ? this.#analysis.errands(this.position) : [];
    if (this.#playing)
      errands.push(pause(this.position.record, AUTOPLAY_MS, () => this.jump(this.#shown + 1, true)));
    if (this.#reviewing && !this.#reviewed) {
      const hear = (review: Review, done: boolean): void => {
        this.#review = review;
        this.#reviewed = done;
      };
      errands.push(ask({ kind: "review", record: this.#game.record }, hear));
    }
    return errands;
  }

  /** Hiding hints keeps help from a game in progress, and not from the review that follows it. */
  #analyses(hidden: Hidden): boolean {
    return this.#framing.reviewing || !hidden.has("hints");
  }

  #buttons(hidden: Hidden): Button[] {
    const { reviewing, proofFrom, againOffered } = this.#framing;
    const toggle: Button[] =
      reviewing || proofFrom !== undefined ? [] : [{ action: "review", pressed: this.#reviewing }];
    const analysis = this.#analyses(hidden) ? [this.#analysis.button()] : [];
    const again: Button[] = againOffered ? [{ action: "playAgain" }] : [];
    const study: Button[] = [{ action: "showWhy" }, { action: "tryAgain", primary: true }];
    return [...toggle, ...analysis, ...(this.#slip ? study : again)];
  }

  #timeline({ review: messages }: Messages): Timeline {
    const { moves } = this.#game;
    const [atStart, atEnd] = [this.#shown === 0, this.#shown === moves.length];
    const { slips, leaders } = this.#review;
    const summary =
      slips.length > 0
        ? messages.slips(slips.length)
        : leaders.includes(null)
          ? messages.unproven
          : messages.flawless;
    return {
      moves,
      shown: this.#shown,
      buttons: [
        { action: "toStart", disabled: atStart },
        { action: "previous", disabled: atStart },
        { action: this.#playing ? "pause" : "autoplay", disabled: moves.length === 0 },
        { action: "next", disabled: atEnd },
        { action: "toEnd", disabled: atEnd },
      ],
      review: this.#reviewing
        ? { ...this.#review, caption: this.#reviewed ? summary : messages.working }
        : null,
    };
  }

  /** Nobody played the tiles of a proof, so they are named and not told as past moves. */
  #proofStatus({ names }: ViewModel, { review }: Messages): Partial<Status> {
    const last = this.position.moves.at(-1);
    const detail = last ? `${names[placerOf(this.#shown - 1)]} · ${moveName(last)}` : "";
    return { headline: review.proof, detail };
  }

  protected dress(model: ViewModel, messages: Messages, hidden: Hidden): void {
    const { status, scene } = model;
    const [shown, slip] = [this.#shown, this.#slip];
    model.buttons = this.#buttons(hidden);
    model.timeline = this.#timeline(messages);
    if (!this.position.end) {
      status.headline =
        shown === 0 ? messages.replay.start : messages.replay.tile(shown, this.#game.moves.length);
      if (this.#framing.proofFrom !== undefined) Object.assign(status, this.#proofStatus(model, messages));
      const leader = this.#reviewing && this.#review.leaders[shown];
      if (leader) status.detail += ` ${messages.leads[this.who(leader)]}`;
      status.detail ||= messages.tap.replay;
    }
    if (slip) {
      status.headline = messages.review.missed;
      status.tone = "warning";
      status.detail = `${messages.played[this.who(slip.player)]} ${messages.review.better(moveName(slip.played), moveName(slip.better))}`;
      scene.suggestion = slip.better;
      scene.marks = [
        { cell: slip.better.to, result: "win", plies: null },
        { cell: slip.played.to, result: "loss", plies: null },
      ];
    }
    if (this.#analyses(hidden)) this.#analysis.dress(model, messages);
  }
}

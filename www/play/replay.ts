/** `replay` mode, the review of a game, and the line that shows a better move. */
import { treeAddLine, treeOf, treeSeek } from "../engine/positions";
import type { GameTree, Player, Review, Slip, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import { Analysis } from "./analysis";
import { type GameState, seatIn } from "./game-state";
import { Mode, type ModeRequest, type Overlay } from "./mode";
import { PuzzleMode } from "./puzzle";
import type { Message } from "./status";
import { delayTask, searchTask, type Task } from "./tasks";
import type { Action, Button, Timeline, ViewModel } from "./view-model";

interface ReplayOptions {
  /** What the two players are called. Without it, they are the first and the second. */
  who?: Record<Player, Who>;
  /** The review is on and cannot be turned off. */
  isReview?: boolean;
  offersPlayAgain?: boolean;
  /** The number of tiles to open on. Without it, wherever the tree stands. */
  tile?: number | null;
}

const AUTOPLAY_MS = 1100;

/** What the visitor calls each player of `game`. */
export function whoIn(game: Pick<GameState, "players" | "near">): Record<Player, Who> {
  if (seatIn(game) === null) return { first: "first", second: "second" };
  const names = { local: "you", computer: "computer", remote: "rival" } as const;
  return { first: names[game.players.first.kind], second: names[game.players.second.kind] };
}

/** A review has every aid, whatever the game had. */
export function reviewOf(game: GameState, options: Pick<ReplayOptions, "tile" | "offersPlayAgain">): Replay {
  const review = new Replay(treeOf(game.position.record), { ...options, who: whoIn(game), isReview: true });
  review.hide = game.hide.filter((aid) => aid === "numbers");
  return review;
}

export class Replay extends Mode {
  #tree: GameTree;
  readonly #options: ReplayOptions;
  readonly #analysis = new Analysis();
  #isPlaying: boolean;
  #isReviewing: boolean;
  #review: Review & { done: boolean } = { leaders: [], slips: [], done: false };

  /** A tree that has a variation selected plays it through. */
  constructor(tree: GameTree, options: ReplayOptions = {}) {
    super();
    this.#tree =
      typeof options.tile === "number"
        ? treeSeek(tree, Math.min(options.tile, tree.line.moves.length))
        : tree;
    this.#options = options;
    this.#isPlaying = tree.branchTile !== null;
    this.#isReviewing = options.isReview ?? false;
  }

  get position(): Snapshot {
    return this.#tree.position;
  }

  /** The end of the line that is being shown. */
  get line(): Snapshot {
    return this.#tree.line;
  }

  get seat(): Player | null {
    return (["first", "second"] as const).find((player) => this.#options.who?.[player] === "you") ?? null;
  }

  protected override who(player: Player): Who {
    return this.#options.who?.[player] ?? player;
  }

  protected override whyNotNow(): Message {
    return { type: "use-buttons" };
  }

  get #shown(): number {
    return this.position.moves.length;
  }

  /** The slip that was made after `tiles` tiles, if any. */
  #slipAfter(tiles: number): Slip | undefined {
    return this.#isReviewing ? this.#review.slips.find(({ tile }) => tile === tiles + 1) : undefined;
  }

  override seek(tile: number, keepPlaying = false): void {
    if (tile !== this.#shown)
      this.#tree = treeSeek(this.#tree, Math.max(0, Math.min(tile, this.line.moves.length)));
    this.#isPlaying = keepPlaying && this.#shown < this.line.moves.length;
  }

  protected override perform(action: Action): ModeRequest {
    const [shown, total] = [this.#shown, this.line.moves.length];
    const tiles: Partial<Record<Action, number>> = {
      toStart: 0,
      previous: shown - 1,
      undo: shown - 1,
      pause: shown,
      showWhy: shown,
      tryAgain: shown,
      next: shown + 1,
      toEnd: total,
    };
    const tile = tiles[action];
    if (tile !== undefined) this.seek(tile);
    if (action === "autoplay") this.seek(shown === total ? (this.#tree.branchTile ?? 0) : shown + 1, true);
    if (action === "review") this.#isReviewing = !this.#isReviewing;
    if (action === "analysis") this.#analysis.toggle();
    if (action === "playAgain") return "newGame";
    if (action === "showWhy") return { kind: "line", tile: shown };
    if (action === "tryAgain") return { kind: "retry", tile: shown };
    return undefined;
  }

  override overlay({ kind, tile }: Overlay): Mode | undefined {
    const slip = this.#slipAfter(tile);
    const { position } = treeSeek(this.#tree, tile);
    let mode: Mode | undefined;
    if (kind === "line" && slip)
      mode = new Replay(treeAddLine(this.#tree, slip.line), { who: this.#options.who });
    // After a reload the review has not found the slip yet, so the puzzle checks the position itself.
    if (kind === "retry" && !position.end)
      mode = new PuzzleMode(position, { proven: slip !== undefined, plies: null, grade: null });
    if (mode) mode.hide = this.hide;
    return mode;
  }

  override tasks(): Task[] {
    const tasks = this.shows("hints") ? this.#analysis.tasks(this.position) : [];
    if (this.#isPlaying)
      tasks.push(delayTask(this.position.record, AUTOPLAY_MS, () => this.seek(this.#shown + 1, true)));
    if (this.#isReviewing && !this.#review.done) {
      const request = { kind: "review", record: this.line.record } as const;
      tasks.push(searchTask(request, (review, done) => (this.#review = { ...review, done })));
    }
    return tasks;
  }

  #buttons(slip: Slip | undefined): Button[] {
    const { isReview, offersPlayAgain } = this.#options;
    const buttons: Button[] = [];
    if (!isReview && this.#tree.branchTile === null)
      buttons.push({ action: "review", pressed: this.#isReviewing });
    if (this.shows("hints")) buttons.push(this.#analysis.button());
    if (slip) buttons.push({ action: "showWhy" }, { action: "tryAgain", primary: true });
    else if (offersPlayAgain) buttons.push({ action: "playAgain" });
    return buttons;
  }

  #timeline(): Timeline {
    const { moves, placers } = this.line;
    const [atStart, atEnd] = [this.#shown === 0, this.#shown === moves.length];
    return {
      moves,
      placers,
      shown: this.#shown,
      buttons: [
        { action: "toStart", disabled: atStart },
        { action: "previous", disabled: atStart },
        { action: this.#isPlaying ? "pause" : "autoplay", disabled: moves.length === 0 },
        { action: "next", disabled: atEnd },
        { action: "toEnd", disabled: atEnd },
      ],
      review: this.#isReviewing ? this.#review : null,
    };
  }

  protected render(model: ViewModel): void {
    const { status, scene } = model;
    const { end, moves, placers } = this.position;
    const [shown, slip] = [this.#shown, this.#slipAfter(this.#shown)];
    model.buttons = this.#buttons(slip);
    model.timeline = this.#timeline();
    if (!end) {
      status.headline = { type: "replay-tile", tile: shown, total: this.line.moves.length };
      if (this.#tree.branchTile !== null) {
        // Nobody played the tiles of a variation, so they are named and not told as past moves.
        const [move, placer] = [moves.at(-1), placers.at(-1)];
        status.headline = { type: "winning-line" };
        status.detail = move && placer ? [{ type: "line-move", who: this.who(placer), move }] : [];
      }
      const leader = this.#isReviewing && this.#review.leaders[shown];
      if (leader) status.detail.push({ type: "leads", who: this.who(leader) });
      if (status.detail.length === 0) status.detail = [this.whyNotNow()];
    }
    if (slip) {
      const { player, played, better } = slip;
      status.headline = { type: "missed-win" };
      status.tone = "warning";
      status.detail = [{ type: "slip", who: this.who(player), played, better }];
      scene.suggestion = better;
      scene.marks = [
        { cell: better.to, result: "win", plies: null },
        { cell: played.to, result: "loss", plies: null },
      ];
    }
    if (this.shows("hints")) this.#analysis.render(model);
  }
}

/** `replay` and `analysis` mode, and the review of a game. */
import { isSameGame, treeOf, treePlay, treeSeek, treeSelect } from "../engine/positions";
import type { GameTree, Move, Player, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import { Analysis } from "./analysis";
import { type GameState, visitorSeat } from "./game-state";
import { Mode, type ModeRequest, type Overlay } from "./mode";
import { showNotes } from "./notes";
import { PuzzleMode } from "./puzzle";
import { type Comment, GameReview } from "./review";
import type { Message } from "./status";
import { delayTask, type Task } from "./tasks";
import type { Action, Button, TimelineModel, ViewModel } from "./view-model";
import { openWhy, whyOverlay } from "./why";

interface ReplayOptions {
  /** What the two players are called. Without it, they are the first and the second. */
  who?: Record<Player, Who>;
  /** Shown in place of the study's. */
  names?: Record<Player, string>;
  /** The review is on and cannot be turned off. */
  isReview?: boolean;
  offersPlayAgain?: boolean;
  /** The visitor moves for both sides, and a move off the line starts a variation. */
  variations?: boolean;
  /** The number of tiles to open on. Without it, wherever the tree stands. */
  tile?: number | null;
}

const AUTOPLAY_MS = 1100;

/** What the visitor calls each player of `game`. */
export function sideRoles(game: Pick<GameState, "players" | "localSide">): Record<Player, Who> {
  if (visitorSeat(game) === null) return { first: "first", second: "second" };
  const names = { local: "you", computer: "computer", remote: "rival" } as const;
  return { first: names[game.players.first.kind], second: names[game.players.second.kind] };
}

/** A review has every aid, whatever the game had. */
export function reviewOf(
  game: GameState,
  options: Pick<ReplayOptions, "tile" | "offersPlayAgain" | "names">,
): Replay {
  const settings = { ...options, who: sideRoles(game), isReview: true, variations: true };
  const review = new Replay(treeOf(game.position.record), settings);
  review.hide = game.hide.filter((aid) => aid === "numbers");
  return review;
}

export class Replay extends Mode {
  #tree: GameTree;
  /** The end of the main line as it was given, without the moves that the visitor has tried after it. */
  #game: Snapshot;
  #review: GameReview;
  readonly #options: ReplayOptions;
  readonly #analysis = new Analysis();
  #isPlaying = false;
  #isReviewing: boolean;
  /** A review that is turned on at the end of the game goes to its lead, unless the visitor steps first. */
  #awaitsLead: boolean;

  constructor(tree: GameTree, options: ReplayOptions = {}) {
    super();
    this.#tree = typeof options.tile === "number" ? treeSeek(tree, options.tile) : tree;
    this.#game = treeSelect(tree, []).line;
    this.#options = options;
    this.#review = new GameReview(this.#game, this.seat);
    this.#isReviewing = options.isReview ?? false;
    this.#awaitsLead = this.#isReviewing && this.#shown === this.#game.moves.length;
  }

  get tree(): GameTree {
    return this.#tree;
  }

  /** Shows another tree, whose main line becomes the game. */
  protected setTree(tree: GameTree): void {
    const game = treeSelect(tree, []).line;
    if (!isSameGame(game.record, this.#game.record)) this.#review = new GameReview(game, this.seat);
    this.#game = game;
    this.#show(tree);
  }

  #show(tree: GameTree, keepPlaying = false): void {
    this.#tree = tree;
    this.#awaitsLead = false;
    this.#isPlaying = keepPlaying && this.#shown < this.line.moves.length;
  }

  get position(): Snapshot {
    return this.#tree.position;
  }

  /** The end of the line that is being shown. */
  get line(): Snapshot {
    return this.#tree.line;
  }

  get seat(): Player | null {
    return (["first", "second"] as const).find((player) => this.who(player) === "you") ?? null;
  }

  protected override get canPlay(): boolean {
    return this.#options.variations === true && !this.position.end;
  }

  protected override who(player: Player): Who {
    return this.#options.who?.[player] ?? player;
  }

  protected override whyNotNow(): Message {
    return { type: "use-buttons" };
  }

  protected override advance({ moves }: Snapshot): void {
    this.#show(treePlay(this.#tree, moves.at(-1) as Move));
  }

  get #shown(): number {
    return this.position.moves.length;
  }

  override get tile(): number {
    return Math.min(this.#shown, this.#tree.branchTile ?? this.#shown, this.#game.moves.length);
  }

  /** With no game to leave, the visitor's own moves are no variation. */
  get #isInVariation(): boolean {
    return this.#shown > this.tile && (this.#game.moves.length > 0 || this.#tree.branchTile !== null);
  }

  /** On the last tile that is shown. */
  get #comment(): Comment {
    return this.#isReviewing && !this.#isInVariation ? this.#review.commentOn(this.#shown) : {};
  }

  /** Stepping back to where a variation left the game selects the game again. */
  override seek(tile: number, keepPlaying = false): void {
    const { branchTile } = this.#tree;
    const tree = branchTile !== null && tile <= branchTile ? treeSelect(this.#tree, []) : this.#tree;
    const isShown = tree === this.#tree && tile === this.#shown;
    this.#show(isShown ? tree : treeSeek(tree, Math.max(0, tile)), keepPlaying);
  }

  override select(path: number[]): void {
    this.#show(treeSelect(this.#tree, path));
  }

  #goToLead(): void {
    const tile = this.#review.leadTile;
    if (this.#awaitsLead && tile) this.seek(tile);
  }

  protected override perform(action: Action): ModeRequest {
    const [shown, total, tile] = [this.#shown, this.line.moves.length, this.tile];
    const { moment, sight } = this.#comment;
    const tiles: Partial<Record<Action, number>> = {
      toStart: 0,
      previous: shown - 1,
      undo: shown - 1,
      pause: shown,
      showWhy: shown,
      tryAgain: shown,
      toGame: tile,
      next: shown + 1,
      toEnd: total,
    };
    const target = tiles[action];
    if (target !== undefined) this.seek(target);
    if (action === "autoplay") this.seek(shown === total ? 0 : shown + 1, true);
    if (action === "review") {
      this.#isReviewing = !this.#isReviewing;
      this.#awaitsLead = this.#isReviewing && !this.#isInVariation && shown === total;
      this.#goToLead();
    }
    if (action === "analysis") this.#analysis.toggle();
    if (action === "playAgain") return "newGame";
    if (action === "tryAgain") return { kind: "retry", tile: tile - 1 };
    if (action === "openChapter" && moment?.chapter) this.learner.openChapter?.(moment.chapter);
    if (action !== "showWhy") return undefined;
    const asksAny = this.#analysis.isOn && !this.position.end;
    const from = (moment || sight) && !asksAny ? tile - 1 : tile;
    return whyOverlay(asksAny ? "whyAny" : "why", from, this.position.moves.slice(from));
  }

  override overlay(overlay: Overlay): Mode | undefined {
    const { kind, tile, cells } = overlay;
    const { mistake, moment, sight } = this.#review.commentOn(tile + 1);
    const isAboutMistake = mistake && String(cells) === String([mistake.played.from, mistake.played.to]);
    if (kind !== "retry")
      return openWhy(this.#game, overlay, this.players, {
        better: isAboutMistake ? mistake.better : undefined,
      });
    const { position } = treeSeek(treeSelect(this.#tree, []), tile);
    // After a reload the review has not found the mistake yet, so the puzzle checks the position itself.
    const info = {
      proven: sight !== undefined,
      plies: mistake?.plies ?? (moment?.plies || null),
      grade: null,
    };
    return position.end ? undefined : new PuzzleMode(position, info);
  }

  override tasks(): Task[] {
    const tasks = this.shows("hints") ? this.#analysis.tasks(this.position) : [];
    if (this.#isPlaying)
      tasks.push(delayTask(this.position.record, AUTOPLAY_MS, () => this.seek(this.#shown + 1, true)));
    if (this.#isReviewing) tasks.push(...this.#review.tasks(this.learner.reach, () => this.#goToLead()));
    return tasks;
  }

  #buttons(): Button[] {
    const { isReview, offersPlayAgain } = this.#options;
    const [{ moment, sight }, hasAnalysis] = [this.#comment, this.shows("hints")];
    const hasWhy = sight || moment?.kind === "hard-move" || moment?.kind === "careless";
    const buttons: Button[] = [];
    if (!isReview && !this.#isInVariation && this.#game.moves.length > 0)
      buttons.push({ action: "review", pressed: this.#isReviewing });
    if (hasAnalysis) buttons.push(this.#analysis.button());
    if (hasWhy || (hasAnalysis && (this.#analysis.isOn || this.#isInVariation)))
      buttons.push({ action: "showWhy", disabled: this.position.end !== null && !this.#isInVariation });
    if (this.#isInVariation) buttons.push({ action: "toGame", primary: true });
    else if (moment?.chapter && this.learner.openChapter)
      buttons.push({ action: "openChapter", primary: true });
    else if (sight) buttons.push({ action: "tryAgain", primary: sight === "clear" });
    else if (offersPlayAgain) buttons.push({ action: "playAgain" });
    return buttons;
  }

  #timeline(): TimelineModel {
    const { moves, placers } = this.line;
    const [atStart, atEnd] = [this.#shown === 0, this.#shown === moves.length];
    const found = this.#review.model;
    // The review knows nothing of a variation's tiles.
    const leaders = found.leaders.slice(0, (this.#tree.branchTile ?? moves.length) + 1);
    return {
      tree: this.#tree,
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
      review: this.#isReviewing ? { ...found, leaders } : null,
    };
  }

  protected render(model: ViewModel): void {
    const { status } = model;
    const { end, moves, at } = this.position;
    const [{ notes }, { names }] = [this.#tree, this.#options];
    showNotes(model, this.#tree, notes);
    if (names) model.heading = { title: "", names };
    model.buttons = this.#buttons();
    model.timeline = this.#timeline();
    if (this.#isInVariation) {
      // Nobody played the tiles of a variation, so nobody is said to have played them, or to have won.
      status.headline = { type: "variation" };
      status.tone = "plain";
      if (!end) status.detail = this.lastMove("line-move");
    } else if (!end) {
      status.headline = { type: "replay-tile", tile: this.#shown, total: this.line.moves.length };
      if (moves.length > 0) status.detail = this.lastMove();
      else if (this.origin === at && this.line.moves.length > 0)
        status.detail = [this.canPlay ? { type: "explore" } : this.whyNotNow()];
    }
    if (notes.glyph) status.detail.splice(end ? 0 : 1, 0, { type: "glyph", glyph: notes.glyph });
    if (this.#isReviewing && !this.#isInVariation) this.#review.render(model, this.players);
    if (this.shows("hints")) this.#analysis.render(model);
  }
}

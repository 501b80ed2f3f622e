/** `play` mode: a game against the computer, between two people at one screen, or by link. */
import type { Move, Player, Snapshot } from "../engine/values";
import type { LotWinner, Who } from "../messages/messages";
import { Analysis } from "./analysis";
import * as actions from "./game-state";
import { type GameState, hasBegun, isUnsent, opponentOfGame, undoTarget, visitorSeat } from "./game-state";
import { Mode, type ModeRequest, type Overlay, REPLY_MS } from "./mode";
import type { Aid, GameOptions, Opponent } from "./options";
import { seededNumber } from "./random";
import { reviewOf, sideRoles } from "./replay";
import type { Message } from "./status";
import { searchTask, type Task } from "./tasks";
import type { Action, Button, ViewModel } from "./view-model";
import { openWhy, whyOverlay } from "./why";

/** Long enough for the arrow that draws the lot to come to rest. */
const LOT_MS = 1400;

interface Lot {
  direction: Move["direction"];
  winner: LotWinner;
}

/** The arrow points at the starter's hand. Two people with one pile are taken to sit side by side. */
function lotOf(game: GameState): Lot {
  const { toMove, tiles } = game.position;
  const isNear = game.localSide === toMove;
  const direction = isNear ? "down" : "up";
  const opponent = opponentOfGame(game);
  if (opponent !== "human")
    return { direction, winner: isNear ? "you" : opponent === "link" ? "rival" : "computer" };
  if (!tiles.shared) return { direction, winner: isNear ? "below" : "above" };
  return isNear ? { direction: "left", winner: "left" } : { direction: "right", winner: "right" };
}

export class Match extends Mode {
  #game: GameState;
  readonly #previous: GameState | null;
  readonly #analysis = new Analysis();
  /** Shown until the first tile is placed. */
  #lot: Lot | null = null;
  /** An opponent chosen after the end, who takes over if the last tile is taken back. */
  #nextOpponent: [Opponent, Player | null] | null = null;

  /** `previous` is the game that this one replaced. */
  constructor(game: GameState, previous: GameState | null = null) {
    super();
    this.#game = game;
    this.#previous = previous;
  }

  /** A new game, with its draw. A game that it cuts short can be brought back until this one has begun. */
  static start(position: Snapshot, options: GameOptions, lockedTiles = 0, replaced?: Match): Match {
    const match = new Match(
      actions.newGame(position, options, lockedTiles),
      replaced ? replaced.#worthResuming : null,
    );
    if (actions.drawsLots(position, options) && !position.at) match.#lot = lotOf(match.#game);
    return match;
  }

  get #worthResuming(): GameState | null {
    const game = this.#game;
    return !hasBegun(game) ? this.#previous : !game.result || isUnsent(game) ? game : null;
  }

  get game(): GameState {
    return this.#game;
  }

  /** The game that the visitor can still go back to. */
  get previous(): GameState | null {
    return hasBegun(this.#game) ? null : this.#previous;
  }

  get position(): Snapshot {
    return this.#game.position;
  }

  get seat(): Player | null {
    return visitorSeat(this.#game);
  }

  override get hide(): readonly Aid[] {
    return this.#game.hide;
  }

  override set hide(hide: readonly Aid[]) {
    if (String(hide) !== String(this.hide)) this.#game = { ...this.#game, hide };
  }

  /** `seat` is the side that the visitor has chosen, if they have. */
  changeOpponent(opponent: Opponent, seat: Player | null): void {
    const before = this.#game;
    this.#game = actions.changeOpponent(before, opponent, seat);
    this.#nextOpponent = before.result && [opponent, seat];
    if (typeof opponent !== "number" || typeof opponentOfGame(before) !== "number") this.#lot = null;
  }

  markSent(): void {
    this.#game = actions.markSent(this.#game);
  }

  protected override get canPlay(): boolean {
    const { result, players, position } = this.#game;
    return !result && players[position.toMove].kind === "local";
  }

  protected override advance(position: Snapshot): void {
    this.#game = actions.placeTile(this.#game, position);
    this.#lot = null;
  }

  protected override who(player: Player): Who {
    return sideRoles(this.#game)[player];
  }

  protected override whyNotNow(): Message {
    if (opponentOfGame(this.#game) !== "link") return super.whyNotNow();
    if (!isUnsent(this.#game)) return { type: "link-awaited" };
    return { type: this.position.placers.includes(this.#game.localSide) ? "link-unsent" : "link-invite" };
  }

  protected override perform(action: Action): ModeRequest {
    if (action === "newGame" || action === "playAgain") return "newGame";
    if (action === "previousGame") return action;
    if (action === "review") return { kind: "review", tile: this.position.moves.length };
    if (action === "hint" || action === "analysis") this.#game = actions.markAided(this.#game);
    if (action === "hint") this.hints.next();
    if (action === "showWhy") {
      const { move } = this.hints;
      return move ? whyOverlay("why", this.tile, [move]) : whyOverlay("whyAny", this.tile);
    }
    if (action === "analysis") {
      this.#analysis.toggle();
      this.hints.clear();
    }
    if (action === "undo") {
      this.chooseOrigin(null);
      this.#game = actions.undo(this.#game);
      if (this.#nextOpponent) this.changeOpponent(...this.#nextOpponent);
    }
    return undefined;
  }

  override overlay(overlay: Overlay): Mode | undefined {
    if (overlay.kind !== "review")
      return this.shows("hints") ? openWhy(this.position, overlay, this.players) : undefined;
    return this.#game.result
      ? reviewOf(this.#game, { tile: overlay.tile, offersPlayAgain: true })
      : undefined;
  }

  override tasks(): Task[] {
    const { position, players, result, seed } = this.#game;
    const mover = players[position.toMove];
    if (result || mover.kind === "remote") return [];
    if (mover.kind === "local")
      return this.shows("hints") ? [...this.hints.tasks(), ...this.#analysis.tasks(position)] : [];
    const { record, moves } = position;
    const request = {
      kind: "move",
      record,
      level: mover.level,
      seed: seededNumber(seed, moves.length),
    } as const;
    return [searchTask(request, (move) => this.place(move), this.#lot ? LOT_MS : REPLY_MS)];
  }

  #buttons(): Button[] {
    const game = this.#game;
    const undo: Button[] = this.shows("undo")
      ? [{ action: "undo", disabled: undoTarget(game) === null }]
      : [];
    if (game.result)
      return [...undo, { action: "review" }, { action: "playAgain", primary: !isUnsent(game) }];
    const back: Button[] = this.previous ? [{ action: "previousGame" }] : undo;
    // The analysis shows all that a hint could.
    const help: Button = this.#analysis.isOn
      ? { action: "showWhy", disabled: !this.canPlay }
      : this.hints.button(this.canPlay);
    const aids = this.shows("hints") ? [help, this.#analysis.button()] : [];
    return [...back, ...aids, { action: "newGame" }];
  }

  protected render(model: ViewModel): void {
    const { canPlay, position } = this;
    const { status } = model;
    const game = this.#game;
    const isByLink = opponentOfGame(game) === "link";
    Object.assign(model, { buttons: this.#buttons(), configurable: true, lot: this.#lot });
    if (this.seat !== null || !position.tiles.shared) model.localSide = game.localSide;
    if (!canPlay && !game.result) {
      status.tone = "waiting";
      if (isByLink) status.detail = [this.whyNotNow()];
    }
    if (this.origin === position.at) {
      if (this.#lot) status.detail.unshift({ type: "lot", winner: this.#lot.winner });
      else if (isByLink && !game.result) status.detail.unshift({ type: "link-seat", seat: game.localSide });
    }
    if (canPlay && this.shows("hints")) {
      this.#analysis.render(model);
      this.hints.render(model);
    }
  }
}

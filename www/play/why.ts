/** Why a move wins or loses: its reasons, and a board on which to try each defence and see it answered. */
import { orNull } from "../engine/errors";
import { afterMove, rewound } from "../engine/positions";
import type { Cell, Explanation, Move, Player, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import { Analysis } from "./analysis";
import { Mode, type ModeRequest, type Overlay, REPLY_MS } from "./mode";
import { drawReasons } from "./reason-marks";
import type { Message } from "./status";
import { searchTask, type Task } from "./tasks";
import type { Action, Button, ViewModel } from "./view-model";

/** A position of the proof where the loser is to move. */
interface Step {
  position: Snapshot;
  explanation: Explanation;
  /** The step whose defence led here. */
  parent: Step | null;
  tried: Move[];
}

const isSameMove = (move: Move, other: Move): boolean => move.from === other.from && move.to === other.to;

function untried({ explanation, tried }: Step): boolean {
  return tried.length < explanation.defences.length;
}

/** What the two sides are called when a puzzle is explained to whoever has to solve it. */
export function solverAndRival({ toMove }: Snapshot): Record<Player, Who> {
  return toMove === "first" ? { first: "you", second: "rival" } : { first: "rival", second: "you" };
}

/** The overlay that explains the last of `moves`, which are played after `tile` tiles. */
export function whyOverlay(kind: "why" | "whyAny", tile: number, moves: Move[] = []): Overlay {
  return { kind, tile, cells: moves.flatMap(({ from, to }, i) => (i === 0 ? [from, to] : [to])) };
}

interface WhyOptions {
  /** A move to compare with the one that was played. */
  better?: Move;
  /** The winning reply that the visitor has seen. The proof goes on from it, though another may be smaller. */
  refutation?: Move;
}

/** The mode for `overlay`, if it asks why and its moves can be played in `game`. */
export function openWhy(
  game: Snapshot,
  { kind, tile, cells = [] }: Overlay,
  who: Record<Player, Who>,
  { better, refutation }: WhyOptions = {},
): Why | undefined {
  if ((kind !== "why" && kind !== "whyAny") || tile > game.moves.length) return undefined;
  const play = (position: Snapshot, to: Cell, i: number): Snapshot =>
    afterMove(position, { from: cells[i], to });
  const end = orNull(() => cells.slice(1).reduce(play, rewound(game, tile)));
  if (!end) return undefined;
  if (kind === "whyAny") return end.end ? undefined : new Why(end, [], who);
  const move = end.moves.at(-1);
  if (!move || cells.length < 2) return undefined;
  return new Why(rewound(end, end.moves.length - 1), better ? [move, better] : [move], who, refutation);
}

export class Why extends Mode {
  readonly seat = null;
  readonly #start: Snapshot;
  /** The moves that were asked about. With none, the visitor chooses. */
  readonly #asked: Move[];
  readonly #who: Record<Player, Who>;
  readonly #refutation: Move | undefined;
  readonly #analysis = new Analysis(true);
  #position: Snapshot;
  /** In the order in which they were last reached. The first step of the proof has no parent. */
  #steps: Step[] = [];
  #step: Step | null = null;

  constructor(start: Snapshot, asked: Move[], who: Record<Player, Who>, refutation?: Move) {
    super();
    this.#refutation = refutation;
    this.#start = this.#position = start;
    this.#asked = asked;
    this.#who = who;
    this.#explain(asked[0]);
  }

  get position(): Snapshot {
    return this.#position;
  }

  /** The move that is being explained. */
  get #move(): Move | undefined {
    return this.#position.moves[this.#start.moves.length];
  }

  /** Whether the engine has yet to answer the last move. */
  get #isWaiting(): boolean {
    return this.#move !== undefined && this.#step?.position !== this.#position;
  }

  protected override get canPlay(): boolean {
    return !this.#move || (!this.#isWaiting && Boolean(this.#step?.explanation.defences.length));
  }

  protected override who(player: Player): Who {
    return this.#who[player];
  }

  protected override advance(position: Snapshot): void {
    const [move, tried] = [position.moves.at(-1) as Move, this.#step?.tried];
    if (!tried?.some((other) => isSameMove(other, move))) tried?.push(move);
    this.#position = position;
  }

  #explain(move: Move | undefined): void {
    this.#position = [move, this.#refutation].reduce(
      (position, next) => (next ? afterMove(position, next) : position),
      this.#start,
    );
    this.#steps = [];
    this.#step = null;
  }

  #goTo(step: Step | null | undefined): void {
    if (!step) return;
    this.#steps = [...this.#steps.filter((other) => other !== step), step];
    this.#step = step;
    this.#position = step.position;
  }

  #onExplanation(found: Explanation): void {
    const position = found.answer ? afterMove(this.#position, found.answer) : this.#position;
    const move = this.#step ? undefined : this.#refutation;
    // The answer is on the board by the time the length is read.
    const reasons = found.reasons.map((reason) =>
      reason.type === "length" && found.answer ? { ...reason, plies: reason.plies - 1 } : reason,
    );
    const explanation: Explanation = move
      ? { ...found, answer: move, reasons: [{ type: "answer", move }, ...reasons] }
      : { ...found, reasons };
    const known = this.#steps.find((step) => step.position.record === position.record);
    this.#goTo(known ?? { position, explanation, parent: this.#step, tried: [] });
  }

  /** The latest step with a defence left to try. */
  get #open(): Step | undefined {
    return this.#steps.filter(untried).at(-1);
  }

  get #first(): Step | undefined {
    return this.#steps.find(({ parent }) => !parent);
  }

  protected override perform(action: Action): ModeRequest {
    if (action === "undo") this.#goTo(this.#isWaiting ? this.#step : this.#step?.parent);
    if (action === "nextDefence") this.#goTo(this.#open);
    if (action === "restart") this.#explain(this.#move);
    if (action === "otherMove") this.#explain(undefined);
    if (action === "playedMove") this.#explain(this.#asked[0]);
    if (action === "betterMove") this.#explain(this.#asked[1]);
    return undefined;
  }

  override tasks(): Task[] {
    if (!this.#move) return this.#analysis.tasks(this.#position);
    if (!this.#isWaiting) return [];
    const request = { kind: "why", record: this.#position.record } as const;
    return [searchTask(request, (found) => this.#onExplanation(found), this.#step ? REPLY_MS : 0)];
  }

  #buttons(move: Move): Button[] {
    const [step, [played, better]] = [this.#step, this.#asked];
    const isAtEnd = step?.parent && !this.canPlay && !this.#isWaiting;
    const buttons: Button[] = isAtEnd
      ? []
      : [{ action: "undo", disabled: !step || (!step.parent && !this.#isWaiting) }];
    if (!played) buttons.push({ action: "otherMove" });
    else if (better) buttons.push({ action: isSameMove(move, played) ? "betterMove" : "playedMove" });
    if (isAtEnd) buttons.push(this.#open ? { action: "nextDefence", primary: true } : { action: "restart" });
    return buttons;
  }

  /** What is left to try, or how much of the proof has been seen. */
  #progress({ explanation: { defences }, tried, position }: Step): Message[] {
    const total = this.#first?.explanation.endings;
    if (defences.length > 0)
      return [
        tried.length > 0
          ? { type: "why-tried", count: tried.length, total: defences.length }
          : { type: "why-try" },
      ];
    const count = this.#steps.filter((step) => step.position.end).length;
    return position.end && total && total > 1 ? [{ type: "why-seen", count, total }] : [];
  }

  protected render(model: ViewModel): void {
    const { status, scene } = model;
    const [move, step, { toMove, moves }] = [this.#move, this.#step, this.#start];
    Object.assign(model, { hasLongStatus: true, localSide: this.#who.second === "you" ? "second" : "first" });
    Object.assign(status, { headline: { type: "why" }, player: toMove, tone: "plain" });
    scene.setUpTiles = moves.length;
    if (!move) {
      this.#analysis.render(model);
      status.detail.unshift({ type: "why-choose" });
      return;
    }
    model.buttons = this.#buttons(move);
    const winner = this.#first?.explanation.winner;
    if (winner) status.headline = { type: winner === toMove ? "why-wins" : "why-loses", move };
    if (this.#isWaiting || !step) {
      status.detail = [{ type: "why-working" }];
      return;
    }
    status.detail = [
      { type: "reasons", explanation: step.explanation, who: this.#who },
      ...this.#progress(step),
    ];
    if (step.parent && this.#steps.every((other) => other.explanation.winner && !untried(other)))
      status.headline = { type: "why-done" };
    drawReasons(scene, step.explanation);
    for (const { from, to: cell } of step.tried)
      if (from === scene.origin) scene.badges.push({ cell, kind: "tried" });
  }
}

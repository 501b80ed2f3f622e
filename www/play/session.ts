/** One board's state: its mode, the layers opened over it, and their background work. */
import { codedError } from "../engine/errors";
import { isSameGame } from "../engine/positions";
import { type Learner, UNKNOWN_LEARNER } from "./learner";
import type { Mode, ModeEvent, ModeRequest, Overlay } from "./mode";
import { RunningTasks, type Scheduler } from "./tasks";
import type { Action, ViewModel } from "./view-model";

export type SheetKind = "settings" | "rules";
/** What Back closes. */
export type Layer = Overlay | { kind: SheetKind };
export type SessionEvent = ModeEvent | { type: "record"; detail: { record: string } };

export interface SessionListener {
  /** The state has changed. */
  update(): void;
  emit(event: SessionEvent): void;
  /** The visitor has asked for another game. */
  request(request: Exclude<ModeRequest, Overlay | undefined>): void;
}

export class Session {
  learner: Learner = UNKNOWN_LEARNER;
  readonly #listener: SessionListener;
  readonly #tasks: RunningTasks;
  #base: Mode | undefined;
  #overlays: { overlay: Overlay; mode: Mode }[] = [];
  #sheet: SheetKind | null = null;
  #isActive = false;
  readonly #pending: ModeEvent[] = [];
  #isEmitting = false;
  /** The position that listeners last heard of. */
  #announced: string | undefined;

  constructor(listener: SessionListener, scheduler: Scheduler) {
    this.#listener = listener;
    this.#tasks = new RunningTasks({
      ...scheduler,
      apply: (change) => this.change(change),
      onFailure: (reason) => listener.emit({ type: "error", error: codedError("search-failed", reason) }),
    });
  }

  /** The mode that was opened. */
  get base(): Mode | undefined {
    return this.#base;
  }

  /** The mode that is shown. */
  get top(): Mode | undefined {
    return this.#overlays.at(-1)?.mode ?? this.#base;
  }

  get sheet(): SheetKind | null {
    return this.#sheet;
  }

  /** From the lowest up. A review reports the tile that it now shows. */
  get layers(): Layer[] {
    const overlays = this.#overlays.map(({ overlay, mode }) =>
      overlay.kind === "review" ? { ...overlay, tile: mode.tile } : overlay,
    );
    return this.#sheet ? [...overlays, { kind: this.#sheet }] : overlays;
  }

  /** Nothing runs in the background while a board is inactive. It takes up where it left off. */
  set active(active: boolean) {
    this.#isActive = active;
    this.#syncTasks();
  }

  /** The computer moves only while the player can see it. */
  #syncTasks(): void {
    if (this.top) this.top.learner = this.learner;
    this.#tasks.sync((this.#isActive && !this.#sheet && this.top?.tasks()) || []);
  }

  open(mode: Mode | undefined): void {
    this.change(() => {
      this.#tasks.sync([]);
      this.#base = mode;
      this.#overlays = [];
      this.#sheet = null;
    });
  }

  /** Keeps the overlays that `layers` starts with, and opens the rest as far as they can be opened. */
  showLayers(layers: readonly Layer[]): void {
    this.change(() => {
      const [before, topBefore] = [this.#overlays, this.top];
      this.#overlays = [];
      this.#sheet = null;
      for (const [i, layer] of layers.entries()) {
        if (!("tile" in layer)) {
          if (this.top && (layer.kind === "rules" || this.top.view().configurable)) this.#sheet = layer.kind;
          break;
        }
        const mode = before[i]?.overlay.kind === layer.kind ? before[i].mode : this.top?.overlay(layer);
        if (!mode) break;
        // What opens over a board has every aid, and numbers its tiles if the board does.
        mode.hide = this.top?.hide.filter((aid) => aid === "numbers") ?? [];
        this.#overlays.push({ overlay: layer, mode });
      }
      if (this.top !== topBefore) this.#tasks.sync([]);
    });
  }

  showSheet(kind: SheetKind | null): void {
    const overlays = this.#overlays.map(({ overlay }) => overlay);
    this.showLayers(kind ? [...overlays, { kind }] : overlays);
  }

  /** Every change goes through here. Listeners hear of it last, so that they may make another. */
  change<Result>(action: () => Result): Result {
    const result = action();
    const events = this.top?.events.splice(0) ?? [];
    // A retry is practice, and no part of the page's game or puzzle. One that is no win just closes.
    if (this.top === this.#base) this.#pending.push(...events);
    else if (events.some(({ type }) => type === "error")) this.#overlays.pop();
    this.#syncTasks();
    this.#listener.update();
    this.#emitInOrder();
    return result;
  }

  /** The position is announced after all else, so that a listener is never given one that has been left. */
  #nextEvent(): SessionEvent | undefined {
    if (this.#pending.length > 0) return this.#pending.shift();
    const [before, record] = [this.#announced, this.top?.shown.record];
    this.#announced = record ?? before;
    return before && record && !isSameGame(record, before)
      ? { type: "record", detail: { record } }
      : undefined;
  }

  /** A change made by a listener waits its turn, so that every listener hears things as they happened. */
  #emitInOrder(): void {
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    try {
      for (let event = this.#nextEvent(); event; event = this.#nextEvent()) this.#listener.emit(event);
    } finally {
      this.#isEmitting = false;
    }
  }

  act(action: Action): void {
    const request = action === "back" ? undefined : this.top?.act(action);
    if (action === "back") this.showLayers(this.layers.slice(0, -1));
    else if (typeof request === "string") this.#listener.request(request);
    else if (request) this.showLayers([...this.layers.filter((layer) => "tile" in layer), request]);
    else this.change(() => {});
  }

  view(): ViewModel | undefined {
    const model = this.top?.view();
    // The players keep their names in every layer.
    if (model && this.top !== this.#base) model.heading ??= this.#base?.view().heading ?? null;
    if (this.top !== this.#base) model?.buttons.unshift({ action: "back" });
    return model;
  }
}

/** The board with its frame, its grid and the tiles beside it, and the motion between them. */
import { type Cell, opponentOf, type Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { BoardCanvas } from "./board-canvas";
import { GestureTracker } from "./gesture";
import { Grid } from "./grid";
import { fill, html, whenChanged } from "./markup";
import { cheer, flyTile, motionAllowed, spinLot } from "./motion";
import { frameBox } from "./paint/geometry";
import { paintFrame } from "./paint/painter";
import { LIVE_PALETTE, type Palette } from "./paint/palette";
import { picture } from "./paint/svg-renderer";
import { positionChange } from "./position-change";
import { Supply } from "./supply";
import { TileDrag } from "./tile-drag";
import { swipe } from "./timeline-input";

export interface BoardListener {
  tap(cell: Cell): void;
  /** Chooses the cell of the first tile. */
  chooseOrigin(cell: Cell): void;
  drop(cell: Cell): void;
  seek(tile: number): void;
}

export class BoardView {
  readonly far = new Supply("far");
  readonly near = new Supply("near");
  readonly canvas: BoardCanvas;
  readonly grid: Grid;
  readonly #frame = html("div");
  readonly #cells = html("div", { class: "cells" });
  readonly node = html("div", { class: "board", part: "board" }, this.#frame, this.#cells);
  readonly #whenResized = whenChanged();
  readonly #drag: TileDrag;
  readonly #gestures: GestureTracker;
  #last: ViewModel | undefined;
  #lot: HTMLElement | undefined;

  constructor({ tap, chooseOrigin, drop, seek }: BoardListener, readPalette: () => Palette) {
    this.canvas = new BoardCanvas(readPalette);
    const point = (cell: Cell | null): void => this.canvas.point(this.#last?.canPlay ? cell : null);
    const step = (tiles: number): void => seek((this.#last?.timeline?.shown ?? 0) + tiles);
    this.grid = new Grid({ tap, point });
    // The grid is in the page only after a model has been rendered.
    this.#drag = new TileDrag(this.grid, { tap, chooseOrigin, drop, point }, () => this.#last as ViewModel);
    this.#gestures = new GestureTracker(this.grid.node, (press) => {
      const { timeline, scene } = this.#last ?? {};
      // Where a game can be stepped through, a finger drags a tile only from the cell to play.
      const mayDrag =
        !timeline ||
        press.pointerType === "mouse" ||
        (press.target as HTMLElement).dataset.cell === scene?.origin;
      return (mayDrag && this.#drag.begin(press)) || (timeline ? swipe(press, step) : undefined);
    });
    this.#cells.append(this.canvas.node);
  }

  #resize(position: Snapshot): void {
    const outer = frameBox(position);
    fill(this.#frame, picture(outer, paintFrame(position, LIVE_PALETTE)));
    this.node.style.setProperty("--_aspect", String(outer.width / outer.height));
    this.#cells.style.inset = `${(-100 * outer.y) / outer.height}% ${(-100 * outer.x) / outer.width}%`;
  }

  /** Starts the last tile's flight, from where it was dropped or else from its pile. */
  #animate({ scene: { position }, status }: ViewModel): void {
    const [move, player] = [position.moves.at(-1), position.placers.at(-1)];
    if (!move || !player) return;
    const wasDropped = this.#drag.node.isConnected;
    const supply = this.far.player === player ? this.far : this.near;
    const source = wasDropped ? this.#drag.node : supply.pile(move.lines);
    const cell = this.grid.cell(move.from);
    if (source && cell) flyTile(move, player, source, cell, wasDropped);
    const target = this.grid.cell(move.to);
    if (target && status.tone === "cheer") cheer(target);
  }

  render(model: ViewModel, messages: Messages, still: boolean): void {
    const { scene, localSide, lot } = model;
    const { position } = scene;
    const change = positionChange(this.#last, model);
    // A swipe outlives a step, since a replay may be playing itself.
    if (this.#last?.canPlay && (change !== "none" || !model.canPlay)) this.#gestures.cancel();
    this.#whenResized([position.columns, position.rows], () => this.#resize(position));
    this.near.render(localSide, model, messages, still);
    this.far.render(position.tiles.shared ? null : opponentOf(localSide), model, messages, still);
    if (still) this.grid.node.remove();
    else {
      if (!this.grid.node.parentNode) this.#cells.append(this.grid.node);
      this.grid.render(model, messages);
    }
    if (lot !== this.#last?.lot || scene.origin !== position.at) this.#lot?.remove();
    if (lot && lot !== this.#last?.lot && motionAllowed()) this.#lot = spinLot(this.node, lot.direction);
    if (!model.canPlay) this.canvas.point(null);
    if (change !== "none") for (const flier of this.node.querySelectorAll(".flier")) flier.remove();
    const isAnimated = change === "step" && !still && motionAllowed();
    if (isAnimated) this.#animate(model);
    this.canvas.show(scene, isAnimated);
    this.#last = model;
  }
}

/** The board with its frame, its grid and the tiles beside it, and the motion between them. */
import { compareGames } from "../engine/positions";
import { type Cell, opponentOf, type Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { BoardCanvas } from "./board-canvas";
import { Grid } from "./grid";
import { fill, html, whenChanged } from "./markup";
import { cheer, flyTile, motionAllowed, spinLot } from "./motion";
import { cellsBox, frameBox } from "./paint/geometry";
import { paintFrame } from "./paint/painter";
import { LIVE_PALETTE, type Palette } from "./paint/palette";
import { picture } from "./paint/svg-renderer";
import { Supply } from "./supply";

export class Board {
  readonly far = new Supply("far");
  readonly near = new Supply("near");
  readonly canvas: BoardCanvas;
  readonly grid: Grid;
  readonly #frame = html("div");
  readonly #cells = html("div", { class: "cells" });
  readonly node = html("div", { class: "board", part: "board" }, this.#frame, this.#cells);
  readonly #whenResized = whenChanged();
  #last: ViewModel | null = null;
  #lot: HTMLElement | undefined;

  constructor(tap: (cell: Cell) => void, readPalette: () => Palette) {
    this.canvas = new BoardCanvas(readPalette);
    this.grid = new Grid({ tap, point: (cell) => this.canvas.point(this.#last?.canPlay ? cell : null) });
    this.#cells.append(this.canvas.node);
  }

  #resize(position: Snapshot): void {
    const [outer, inner] = [frameBox(position), cellsBox(position)];
    fill(this.#frame, picture(outer, paintFrame(position, LIVE_PALETTE)));
    this.node.style.aspectRatio = `${outer.width} / ${outer.height}`;
    this.#cells.style.inset = `${(-100 * outer.y) / outer.height}% ${(-100 * outer.x) / outer.width}%`;
    // A tall board is narrowed, so that it takes no more height than a square one.
    this.node.style.maxWidth = `${Math.min(100, (100 * inner.width) / inner.height)}%`;
  }

  /** Starts the tile's flight if the position is the last one with one more tile, and says whether it is. */
  #animate({ scene: { position }, status }: ViewModel): boolean {
    const before = this.#last?.scene.position;
    const relation = before && compareGames(position.record, before.record);
    if (relation === "same") return false;
    for (const flier of this.node.querySelectorAll(".flier")) flier.remove();
    const move = position.moves.at(-1);
    const stepped = before && position.moves.length === before.moves.length + 1 && relation === "continues";
    if (!move || !stepped || !motionAllowed()) return false;
    const player = before.toMove;
    const pile = (this.far.player === player ? this.far : this.near).pile(move.lines);
    const cell = this.grid.cell(move.from);
    if (pile && cell) flyTile(move, player, pile, cell);
    const target = this.grid.cell(move.to);
    if (target && status.tone === "cheer") cheer(target);
    return true;
  }

  render(model: ViewModel, messages: Messages, still: boolean): void {
    const { scene, near, lot } = model;
    const { position } = scene;
    this.#whenResized([position.columns, position.rows], () => this.#resize(position));
    this.near.render(near, model, messages, still);
    this.far.render(position.tiles.shared ? null : opponentOf(near), model, messages, still);
    if (still) this.grid.node.remove();
    else {
      if (!this.grid.node.parentNode) this.#cells.append(this.grid.node);
      this.grid.render(model, messages);
    }
    if (lot !== this.#last?.lot || scene.origin !== position.at) this.#lot?.remove();
    if (lot && lot !== this.#last?.lot && motionAllowed()) this.#lot = spinLot(this.node, lot.direction);
    if (!model.canPlay) this.canvas.point(null);
    this.canvas.show(scene, !still && this.#animate(model));
    this.#last = model;
  }
}

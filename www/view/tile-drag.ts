/** Dragging from the cell to play to a target, with the tile under the pointer. */
import type { Cell, Lines } from "../engine/values";
import type { ViewModel } from "../play/view-model";
import type { Gesture } from "./gesture";
import type { Grid } from "./grid";
import { fill, html } from "./markup";
import { centreOf } from "./paint/geometry";
import { LIVE_PALETTE } from "./paint/palette";
import { picture } from "./paint/svg-renderer";
import { TILE_BOX, tile } from "./paint/tile";

export interface DragListener {
  tap(cell: Cell): void;
  chooseOrigin(cell: Cell): void;
  drop(cell: Cell): void;
  point(cell: Cell | null): void;
}

/** A finger that rests this long before it moves is not scrolling. */
const HOLD_MS = 250;

/** Whether anything on an event's `path` may scroll along one axis. */
function mayScroll(path: EventTarget[], isHorizontal: boolean): boolean {
  // A frame cannot see the page that holds it, and a pinched page pans.
  if (self !== top || (visualViewport?.scale ?? 1) > 1) return true;
  return (path as Element[]).some(
    (node) =>
      (isHorizontal ? node.scrollWidth - node.clientWidth : node.scrollHeight - node.clientHeight) > 1 &&
      (node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflow)),
  );
}

export class TileDrag {
  /** The tile under the pointer. It is in the page during a drag, and while its drop is played. */
  readonly node = html("div", { class: "dragged" });
  readonly #grid: Grid;
  readonly #listener: DragListener;
  readonly #model: () => ViewModel;

  constructor(grid: Grid, listener: DragListener, model: () => ViewModel) {
    this.#grid = grid;
    this.#listener = listener;
    this.#model = model;
  }

  /** The drag that `press` may become: from the forced cell, or from any cell for the first tile. */
  begin(press: PointerEvent): Gesture | undefined {
    const { position, origin } = this.#model().scene;
    const from = (press.target as HTMLElement).dataset.cell;
    if (!this.#model().canPlay || !from || (position.at ?? from) !== from || position.filled.includes(from))
      return undefined;
    const path = press.composedPath();
    return {
      claims: (dx, dy, { timeStamp }) =>
        this.#model().scene.position.record === position.record &&
        (press.pointerType !== "touch" ||
          from === origin ||
          timeStamp - press.timeStamp > HOLD_MS ||
          !mayScroll(path, Math.abs(dx) > Math.abs(dy))),
      move: (event) => {
        const over = this.#grid.cellAt(event);
        if (!this.node.parentNode) {
          // Until it leaves its cell, this may be an unsteady tap on a target of the chosen cell.
          if (origin && origin !== from && over === from) return;
          this.#listener.chooseOrigin(from);
          this.#grid.node.after(this.node);
        }
        this.#draw(event, from, over ?? from);
      },
      end: (release) => {
        const over = release && this.#grid.cellAt(release);
        if (over && !this.node.parentNode) this.#listener.tap(over);
        else if (over && over !== from) this.#listener.drop(over);
        this.node.remove();
        this.#listener.point(null);
      },
    };
  }

  /** The tile has lines only over a target that is marked, so hidden targets stay hidden. */
  #draw({ clientX, clientY }: PointerEvent, from: Cell, over: Cell): void {
    const { position, targets } = this.#model().scene;
    const { columns, rows, toMove } = position;
    const [start, end] = [centreOf(position, from), centreOf(position, over)];
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    const lines = targets.find(({ to }) => to === over)?.lines ?? (0 as Lines);
    const box = this.#grid.node.getBoundingClientRect();
    fill(this.node, picture(TILE_BOX, tile({ lines, direction, colour: toMove }, LIVE_PALETTE)));
    // In shares of the board, which no scaled ancestor can distort.
    Object.assign(this.node.style, {
      left: `${(100 * (clientX - box.x)) / box.width}%`,
      top: `${(100 * (clientY - box.y)) / box.height}%`,
      width: `${100 / columns}%`,
      height: `${100 / rows}%`,
    });
    this.#listener.point(over);
  }
}

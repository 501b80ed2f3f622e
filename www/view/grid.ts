/** The board as real elements. It lies over the canvas and takes every tap, key and screen reader. */
import type { Cell } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { cellLabel } from "./labels";
import { assign, fill, html, whenChanged } from "./markup";

interface Listener {
  tap(cell: Cell): void;
  point(cell: Cell | null): void;
}

const STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-9, 0],
  End: [9, 0],
};

export class Grid {
  readonly node = html("div", { role: "grid" });
  readonly #listener: Listener;
  readonly #whenResized = whenChanged();
  #rows: HTMLElement[][] = [];
  /** Where Tab enters the grid. */
  #entry: Cell | undefined;
  /** Whether ← → Home and End step through a timeline, and so move the focus only with Shift. */
  #hasTimeline = false;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.node.onpointerleave = () => listener.point(null);
  }

  cell(name: Cell | undefined): HTMLElement | undefined {
    return this.#rows.flat().find((cell) => cell.dataset.cell === name);
  }

  /** The cell under a pointer, whichever element has captured it. */
  cellAt({ clientX, clientY }: PointerEvent): Cell | undefined {
    const hit = (this.node.getRootNode() as Partial<ShadowRoot>).elementFromPoint?.(clientX, clientY);
    return this.#rows.flat().find((cell) => cell === hit)?.dataset.cell;
  }

  get #focused(): HTMLElement | undefined {
    const { activeElement } = this.node.getRootNode() as ShadowRoot;
    return this.#rows.flat().find((cell) => cell === activeElement);
  }

  focus(): void {
    this.cell(this.#entry)?.focus({ preventScroll: true });
  }

  #makeCell(name: Cell, column: number, row: number): HTMLElement {
    const cell = html("div", { role: "gridcell", "data-cell": name });
    cell.onclick = () => this.#listener.tap(name);
    cell.onpointermove = ({ pointerType }) => this.#listener.point(pointerType === "touch" ? null : name);
    cell.onfocus = () => {
      this.#rove(cell);
      if (cell.matches(":focus-visible")) this.#listener.point(name);
    };
    cell.onblur = () => {
      this.#rove(this.cell(this.#entry));
      this.#listener.point(null);
    };
    cell.onkeydown = (event) => this.#key(event, name, column, row);
    return cell;
  }

  #key(event: KeyboardEvent, name: Cell, column: number, row: number): void {
    const { key, ctrlKey, altKey, metaKey, shiftKey, repeat } = event;
    if (altKey || metaKey || (ctrlKey && key !== "Home" && key !== "End")) return;
    const step = STEPS[key];
    if (shiftKey && !(step && this.#hasTimeline)) return;
    if (step?.[1] && this.#hasTimeline) {
      // ↑ and ↓ run on into the next column, so that they reach every cell by themselves.
      const rows = this.#rows.length;
      const index = column * rows + row + step[1];
      this.#rows[index % rows]?.[Math.floor(index / rows)]?.focus();
    } else if (step) {
      const nearest = <Item>(items: Item[], index: number) =>
        items[Math.max(0, Math.min(items.length - 1, index))];
      const cells = nearest(this.#rows, row + (ctrlKey ? step[0] : step[1])) ?? [];
      nearest(cells, column + step[0])?.focus();
    } else if (key !== "Enter" && key !== " ") return;
    else if (!repeat) this.#listener.tap(name);
    event.preventDefault();
  }

  #rove(stop: HTMLElement | undefined): void {
    for (const cell of this.#rows.flat()) assign(cell, { tabindex: cell === stop ? 0 : -1 });
  }

  render(model: ViewModel, messages: Messages): void {
    const { position, origin } = model.scene;
    const { grid, columns, rows } = position;
    this.#entry = origin ?? grid[0]?.[0];
    this.#hasTimeline = model.timeline !== null;
    this.#whenResized([columns, rows], () => {
      const hadFocus = this.#focused;
      this.#rows = grid.map((names, row) => names.map((name, column) => this.#makeCell(name, column, row)));
      fill(this.node, ...this.#rows.map((cells) => html("div", { role: "row" }, ...cells)));
      this.#rove(undefined);
      this.#listener.point(null);
      if (hadFocus) this.focus();
    });
    assign(this.node, {
      "aria-label": messages.board.label(columns, rows),
      "aria-describedby": !this.#hasTimeline && "status",
      "aria-description": this.#hasTimeline && messages.replay.keys,
    });
    for (const name of grid.flat()) {
      const inviting =
        model.canPlay &&
        !position.filled.includes(name) &&
        (!origin || model.scene.targets.some((move) => move.to === name));
      assign(this.cell(name) as HTMLElement, {
        "aria-label": cellLabel(name, model, messages),
        class: inviting ? "inviting" : model.canPlay && name === origin && "origin",
      });
    }
    this.#rove(this.#focused ?? this.cell(this.#entry));
  }
}

/** A replay's moves and variations, each a button that jumps to it. Tab stops at the current one alone. */

import { listMoves } from "../engine/positions";
import type { GameTree, ListedMove } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Finding, TimelineModel } from "../play/view-model";
import { assign, button, fill, html, whenChanged } from "./markup";
import { moveName } from "./move-name";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class MoveList {
  readonly node = html("ol", { class: "moves", part: "moves", hidden: true });
  readonly #select: (path: number[]) => void;
  readonly #whenChanged = whenChanged();
  readonly #whenStepped = whenChanged();
  /** By their paths, in the order of reading. */
  #buttons = new Map<string, HTMLButtonElement>();
  #listed: { tree?: GameTree; moves: ListedMove[] } = { moves: [] };
  /** What a review has found in the main line. */
  #findings: Finding[] = [];

  constructor(select: (path: number[]) => void) {
    this.#select = select;
  }

  #item({ move, glyph, isCommented, isEdge, path }: ListedMove, more: string): HTMLElement {
    const found = path.some(Boolean) ? undefined : this.#findings.find(({ tile }) => tile === path.length);
    // Choosing the move at an edge brings those beyond it into the list.
    const item = isEdge
      ? button({ "aria-label": more }, () => this.#select(path), "…")
      : button(
          { "data-player": path.length % 2 ? "first" : "second", "data-commented": isCommented },
          () => this.#select(path),
          html("small", {}, String(path.length)),
          " ",
          moveName(move) + (found?.glyph || glyph),
        );
    item.onkeydown = (event) => {
      const step = event.altKey || event.metaKey || event.ctrlKey ? undefined : STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const buttons = [...this.#buttons.values()];
      const next = buttons[buttons.indexOf(item) + step];
      next?.focus();
      next?.click();
    };
    this.#buttons.set(String(path), item);
    return html("li", {}, item);
  }

  /** Each variation is a list inside the one that it branches from. */
  #fill(moves: ListedMove[], { variation, moreMoves }: Messages["replay"]): void {
    const lists: HTMLElement[] = [this.node];
    fill(this.node);
    this.#buttons = new Map();
    for (const listed of moves) {
      const depth = listed.path.filter(Boolean).length;
      lists.splice(listed.path.at(-1) ? depth : depth + 1);
      while (lists.length <= depth) {
        const list = html("ol", { "aria-label": variation });
        lists.at(-1)?.append(html("li", { class: "variation" }, list));
        lists.push(list);
      }
      lists.at(-1)?.append(this.#item(listed, moreMoves));
    }
  }

  /** Scrolls the list alone. `scrollIntoView` would move the page too. */
  #reveal(item: HTMLElement | undefined): void {
    if (!item) return;
    const { scrollTop, clientHeight } = this.node;
    this.node.scrollTop = Math.min(
      item.offsetTop,
      Math.max(scrollTop, item.offsetTop + item.offsetHeight - clientHeight),
    );
  }

  render(timeline: TimelineModel | null, { replay }: Messages): void {
    const tree = timeline?.tree;
    const path = String(tree?.path.slice(0, timeline?.shown));
    if (tree !== this.#listed.tree) this.#listed = { tree, moves: tree ? listMoves(tree) : [] };
    const { moves } = this.#listed;
    assign(this.node, { hidden: moves.length === 0, "aria-label": replay.moves });
    this.#findings = timeline?.review?.findings ?? [];
    const marks = this.#findings.map(({ tile, glyph }) => tile + glyph);
    const hadFocus = this.node.matches(":focus-within");
    this.#whenChanged([moves, replay.variation, marks], () => this.#fill(moves, replay));
    const current = this.#buttons.get(path);
    const stop = current ?? this.#buttons.get("0");
    this.#whenStepped([path, this.#buttons.size], () => this.#reveal(stop));
    for (const item of this.#buttons.values())
      assign(item, { "aria-current": item === current && "step", tabindex: item === stop ? 0 : -1 });
    if (hadFocus && !this.node.matches(":focus-within")) stop?.focus({ preventScroll: true });
  }
}

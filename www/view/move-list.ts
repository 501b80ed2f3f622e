/** A replay's moves and variations, each a button that jumps to it. Tab stops at the current one alone. */
import type { StudyMove } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Finding, TimelineModel } from "../play/view-model";
import { assign, button, fill, html, whenChanged } from "./markup";
import { moveName } from "./wording";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class MoveList {
  readonly node = html("ol", { class: "moves", part: "moves", hidden: true });
  readonly #select: (path: number[]) => void;
  readonly #whenChanged = whenChanged();
  readonly #whenStepped = whenChanged();
  /** By their paths, in the order of reading. */
  #buttons = new Map<string, HTMLButtonElement>();
  /** What a review has found in the main line. */
  #findings: Finding[] = [];

  constructor(select: (path: number[]) => void) {
    this.#select = select;
  }

  #item({ move, glyph, comment }: StudyMove, path: number[]): HTMLElement {
    const found = path.some(Boolean) ? undefined : this.#findings.find(({ tile }) => tile === path.length);
    const item = button(
      { "data-player": path.length % 2 ? "first" : "second", "data-commented": comment !== "" },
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

  /** The first of `moves`, then the others as variations, then all that follows the first. */
  #line(moves: StudyMove[], parent: number[], label: string, index = 0): HTMLElement[] {
    const [main, ...others] = moves;
    if (!main) return [];
    const path = [...parent, index];
    const variation = (move: StudyMove, i: number): HTMLElement =>
      html(
        "li",
        { class: "variation" },
        html("ol", { "aria-label": label }, ...this.#line([move], parent, label, i + 1)),
      );
    return [this.#item(main, path), ...others.map(variation), ...this.#line(main.next, path, label)];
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
    const moves = timeline?.tree.study.next ?? [];
    const path = String(timeline?.tree.path.slice(0, timeline.shown));
    assign(this.node, { hidden: moves.length === 0, "aria-label": replay.moves });
    this.#findings = timeline?.review?.findings ?? [];
    const marks = this.#findings.map(({ tile, glyph }) => tile + glyph);
    this.#whenChanged([moves, replay.variation, marks], () => {
      this.#buttons = new Map();
      fill(this.node, ...this.#line(moves, [], replay.variation));
    });
    const current = this.#buttons.get(path);
    const stop = current ?? this.#buttons.get("0");
    this.#whenStepped([path, this.#buttons.size], () => this.#reveal(stop));
    for (const item of this.#buttons.values())
      assign(item, { "aria-current": item === current && "step", tabindex: item === stop ? 0 : -1 });
  }
}

/** A replayed game's moves, each a button that jumps to it. Tab stops at the current one alone. */

import type { Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Timeline } from "../play/view-model";
import { assign, button, fill, html, whenChanged } from "./markup";
import { moveName } from "./wording";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class MoveList {
  readonly node = html("ol", { class: "moves", part: "moves", hidden: true });
  readonly #seek: (tiles: number) => void;
  readonly #whenChanged = whenChanged();
  readonly #whenStepped = whenChanged();
  #buttons: HTMLButtonElement[] = [];

  constructor(seek: (tiles: number) => void) {
    this.#seek = seek;
  }

  #item(name: string, index: number, placer: Player | undefined): HTMLButtonElement {
    const item = button(
      { "data-player": placer },
      () => this.#seek(index + 1),
      html("small", {}, String(index + 1)),
      " ",
      name,
    );
    item.onkeydown = (event) => {
      const step = event.altKey || event.metaKey || event.ctrlKey ? undefined : STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#buttons[index + step]?.focus();
      this.#buttons[index + step]?.click();
    };
    return item;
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

  render(timeline: Timeline | null, messages: Messages): void {
    const names = timeline?.moves.map(moveName) ?? [];
    assign(this.node, { hidden: names.length === 0, "aria-label": messages.replay.moves });
    this.#whenChanged(names, () => {
      this.#buttons = names.map((name, i) => this.#item(name, i, timeline?.placers[i]));
      fill(this.node, ...this.#buttons.map((item) => html("li", {}, item)));
    });
    const current = (timeline?.shown ?? 0) - 1;
    this.#whenStepped([names, current], () => this.#reveal(this.#buttons[Math.max(0, current)]));
    for (const [i, item] of this.#buttons.entries()) {
      assign(item, {
        "aria-current": i === current && "step",
        tabindex: i === Math.max(0, current) ? 0 : -1,
      });
    }
  }
}

/** A row of buttons. Each place keeps its element, so the focus stays put when a button's job changes. */
import type { Words } from "../messages/words";
import type { Action, Button } from "../play/screen";
import { ICONS, icon } from "./icons";
import { assign, button, fill, html } from "./markup";

export class Controls {
  readonly node: HTMLElement;
  readonly #act: (action: Action) => void;
  readonly #worded: boolean;

  /** Buttons that are not `worded` show their icon alone. */
  constructor(act: (action: Action) => void, worded: boolean) {
    this.node = html("div", { class: worded ? "controls" : "transport" });
    this.#act = act;
    this.#worded = worded;
  }

  #add(): HTMLElement {
    const made: HTMLElement = button({ part: "button" }, () => this.#act(made.dataset.action as Action));
    return this.node.appendChild(made);
  }

  render(buttons: Button[], words: Words): void {
    const nodes = [...this.node.children] as HTMLElement[];
    for (const [i, { action, disabled, primary, pressed }] of buttons.entries()) {
      const node = nodes[i] ?? this.#add();
      const name = words.actions[action];
      if (node.dataset.action !== action || (this.#worded && node.textContent !== name)) {
        fill(node, icon(ICONS[action]), this.#worded && html("span", {}, name));
      }
      assign(node, {
        "data-action": action,
        class: primary && "primary",
        "aria-label": !this.#worded && name,
        title: !this.#worded && name,
        "aria-disabled": disabled && "true",
        "aria-pressed": pressed?.toString(),
      });
    }
    for (const spare of nodes.slice(buttons.length)) spare.remove();
    assign(this.node, { hidden: buttons.length === 0, "data-crowded": buttons.length > 2 });
  }
}

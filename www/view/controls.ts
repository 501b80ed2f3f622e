/** A row of buttons. A button keeps its element for as long as its action is on offer, and so keeps the focus. */
import type { Messages } from "../messages/messages";
import type { Action, Button } from "../play/view-model";
import { ICONS, icon } from "./icons";
import { assign, button, fill, html } from "./markup";

/** The actions that take another's button, and with it the focus. */
const SAME_BUTTON: Partial<Record<Action, Action>> = {
  pause: "autoplay",
  playedMove: "betterMove",
  showWhy: "hint",
};
const keyOf = (action: Action): Action => SAME_BUTTON[action] ?? action;

export class Controls {
  readonly node: HTMLElement;
  readonly #onAction: (action: Action) => void;
  readonly #labelled: boolean;
  #nodes = new Map<Action, HTMLElement>();
  #lastClicked: Element | null = null;
  #rearranged = false;

  /** Buttons that are not `labelled` show their icon alone. */
  constructor(onAction: (action: Action) => void, labelled: boolean) {
    this.node = html("div", { class: labelled ? "controls" : "transport" });
    this.#onAction = onAction;
    this.#labelled = labelled;
    this.node.addEventListener("click", (event) => this.#guardDoubleClick(event), { capture: true });
  }

  #createButton(): HTMLElement {
    const node: HTMLElement = button({ part: "button" }, () => this.#onAction(node.dataset.action as Action));
    return node;
  }

  /** The second click of a double click must not press a button that the first one put there. */
  #guardDoubleClick(event: MouseEvent): void {
    const pressed = (event.target as Element).closest("button");
    if (event.detail > 1 && pressed !== this.#lastClicked && this.#rearranged) event.stopPropagation();
    else this.#rearranged = false;
    this.#lastClicked = pressed;
  }

  render(buttons: Button[], messages: Messages): void {
    const kept = new Map(
      buttons.map(({ action }) => [keyOf(action), this.#nodes.get(keyOf(action)) ?? this.#createButton()]),
    );
    for (const [key, node] of this.#nodes) if (!kept.has(key)) node.remove();
    this.#rearranged ||= String([...kept.keys()]) !== String([...this.#nodes.keys()]);
    this.#nodes = kept;
    for (const [i, { action, disabled, primary, pressed }] of buttons.entries()) {
      const node = kept.get(keyOf(action)) as HTMLElement;
      const name = messages.actions[action];
      if (this.node.children[i] !== node) this.node.insertBefore(node, this.node.children[i] ?? null);
      if (node.dataset.action !== action || (this.#labelled && node.textContent !== name)) {
        fill(node, icon(ICONS[action]), this.#labelled && html("span", {}, name));
      }
      assign(node, {
        "data-action": action,
        class: primary && "primary",
        "aria-label": !this.#labelled && name,
        title: !this.#labelled && name,
        "aria-disabled": disabled && "true",
        "aria-pressed": pressed?.toString(),
      });
    }
    assign(this.node, { hidden: buttons.length === 0, "data-crowded": buttons.length > 2 });
  }
}

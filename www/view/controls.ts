/** A row of buttons. A button keeps its element for as long as its job is on offer, and so keeps the focus. */
import type { Messages } from "../messages/messages";
import type { Action, Button } from "../play/view-model";
import { ICONS, icon } from "./icons";
import { assign, button, fill, html } from "./markup";

const jobOf = (action: Action): Action => (action === "pause" ? "autoplay" : action);

export class Controls {
  readonly node: HTMLElement;
  readonly #act: (action: Action) => void;
  readonly #worded: boolean;
  #nodes = new Map<Action, HTMLElement>();
  #pressed: Element | null = null;
  #rearranged = false;

  /** Buttons that are not `worded` show their icon alone. */
  constructor(act: (action: Action) => void, worded: boolean) {
    this.node = html("div", { class: worded ? "controls" : "transport" });
    this.#act = act;
    this.#worded = worded;
    this.node.addEventListener("click", (event) => this.#guard(event), { capture: true });
  }

  #make(): HTMLElement {
    const made: HTMLElement = button({ part: "button" }, () => this.#act(made.dataset.action as Action));
    return made;
  }

  /** The second click of a double click must not press a button that the first one put there. */
  #guard(event: MouseEvent): void {
    const pressed = (event.target as Element).closest("button");
    if (event.detail > 1 && pressed !== this.#pressed && this.#rearranged) event.stopPropagation();
    else this.#rearranged = false;
    this.#pressed = pressed;
  }

  render(buttons: Button[], messages: Messages): void {
    const kept = new Map(
      buttons.map(({ action }) => [jobOf(action), this.#nodes.get(jobOf(action)) ?? this.#make()]),
    );
    for (const [job, node] of this.#nodes) if (!kept.has(job)) node.remove();
    this.#rearranged ||= String([...kept.keys()]) !== String([...this.#nodes.keys()]);
    this.#nodes = kept;
    for (const [i, { action, disabled, primary, pressed }] of buttons.entries()) {
      const node = kept.get(jobOf(action)) as HTMLElement;
      const name = messages.actions[action];
      if (this.node.children[i] !== node) this.node.insertBefore(node, this.node.children[i] ?? null);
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
    assign(this.node, { hidden: buttons.length === 0, "data-crowded": buttons.length > 2 });
  }
}

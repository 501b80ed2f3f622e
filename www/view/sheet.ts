/** A panel that covers the game, and only the game: the host page stays usable while it is open. */
import { assign, button, type Child, fill, html } from "./markup";

export interface SheetContent {
  title: string;
  nodes: Child[];
  closeLabel: string;
  /** The main button of a form. Closing the sheet in any other way drops what was chosen in it. */
  confirm?: { label: string; run(): void };
}

export class Sheet {
  readonly node = html("div", { class: "sheet", role: "dialog", part: "sheet", tabindex: -1, hidden: true });
  readonly #covered: HTMLElement;
  readonly #requestClose: () => void;
  #opener: HTMLElement | null = null;

  constructor(covered: HTMLElement, requestClose: () => void) {
    this.#requestClose = requestClose;
    this.#covered = covered;
    this.node.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      requestClose();
    };
  }

  show(opener: HTMLElement, { title, nodes, closeLabel, confirm }: SheetContent): void {
    const wasHidden = this.node.hidden;
    const hadFocus = this.node.matches(":focus-within");
    const heading = html(
      "div",
      { class: "heading" },
      html("h2", {}, title),
      button({ class: confirm ? "quiet" : "primary", part: "button" }, this.#requestClose, closeLabel),
      confirm && button({ class: "primary", part: "button" }, confirm.run, confirm.label),
    );
    fill(this.node, heading, ...nodes);
    assign(this.node, { hidden: false, "aria-label": title });
    this.#opener = opener;
    this.#covered.inert = true;
    if (wasHidden || hadFocus) this.node.focus({ preventScroll: true });
    if (wasHidden) heading.scrollIntoView({ block: "nearest" });
  }

  hide(): void {
    if (this.node.hidden) return;
    const hadFocus = this.node.matches(":focus-within");
    this.node.hidden = true;
    this.#covered.inert = false;
    fill(this.node);
    if (hadFocus) this.#opener?.focus();
  }
}

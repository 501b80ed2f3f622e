/** A panel that covers the game, and only the game: the host page stays usable while it is open. */
import { assign, button, type Child, fill, html } from "./markup";

export class Sheet {
  readonly node = html("div", { class: "sheet", role: "dialog", part: "sheet", tabindex: -1, hidden: true });
  readonly #covered: HTMLElement;
  readonly #onToggle: () => void;
  #opener: HTMLElement | null = null;

  constructor(covered: HTMLElement, onToggle: () => void) {
    this.#onToggle = onToggle;
    this.#covered = covered;
    this.node.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    };
  }

  get isOpen(): boolean {
    return !this.node.hidden;
  }

  open(opener: HTMLElement, title: string, done: string, content: Child[]): void {
    const close = (): void => this.close();
    fill(
      this.node,
      html(
        "div",
        { class: "heading" },
        html("h2", {}, title),
        button({ class: "primary", part: "button" }, close, done),
      ),
      ...content,
    );
    assign(this.node, { hidden: false, "aria-label": title });
    this.#opener = opener;
    this.#covered.inert = true;
    this.node.focus({ preventScroll: true });
    this.node.firstElementChild?.scrollIntoView({ block: "nearest" });
    this.#onToggle();
  }

  close(): void {
    if (!this.isOpen) return;
    const hadFocus = this.node.matches(":focus-within");
    this.node.hidden = true;
    this.#covered.inert = false;
    fill(this.node);
    if (hadFocus) this.#opener?.focus();
    this.#onToggle();
  }
}

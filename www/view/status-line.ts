/** The one status line: whose turn it is, what was played and how the game ended. */
import type { Status } from "../play/status";
import { assign, html, write } from "./markup";

/** The styles set a long text smaller, since one more line would move the board. */
function writeToFit(node: HTMLElement, text: string): void {
  write(node, text);
  node.style.setProperty("--_letters", String(text.length || 1));
}

interface StatusText extends Pick<Status, "player" | "tone"> {
  headline: string;
  detail: string;
  /** For a screen reader alone: what only the board's picture shows. */
  spoken: string;
}

export class StatusLine {
  readonly #headline = html("strong");
  readonly #detail = html("span", { class: "detail" });
  readonly #spoken = html("span", { class: "spoken" });
  readonly node = html(
    "div",
    { id: "status", role: "status", part: "status" },
    this.#headline,
    " ",
    this.#detail,
    " ",
    this.#spoken,
  );

  render({ headline, detail, spoken, player, tone }: StatusText): void {
    writeToFit(this.#headline, headline);
    writeToFit(this.#detail, detail);
    write(this.#spoken, spoken);
    assign(this.node, { "data-tone": tone, "data-player": player });
  }
}

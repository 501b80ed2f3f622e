/** What a review has found: the legend of its strip, and a button for each of its key moments. */

import type { Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Finding, ViewModel } from "../play/view-model";
import { assign, button, fill, html, whenChanged, write } from "./markup";
import { moveName } from "./move-name";
import { reviewCaption } from "./wording";

export class Findings {
  readonly #legend = html("span", { class: "legend" });
  readonly #caption = html("span");
  readonly #chips = html("span", { class: "mistakes" });
  readonly node = html("div", { class: "findings" }, this.#legend, this.#caption, this.#chips);
  readonly #select: (path: number[]) => void;
  readonly #whenChanged = whenChanged();

  constructor(select: (path: number[]) => void) {
    this.#select = select;
  }

  /** It reads as its move does in the move list, and leads to the same place. */
  #chip({ tile, player, move, glyph, isLead }: Finding, name: string, { review }: Messages): HTMLElement {
    const text = moveName(move) + glyph;
    // It holds the words on the chip in their order, so that a voice can choose it.
    const label = review.keyMoment(`${tile} ${text}`, name);
    return button(
      { "aria-label": label, title: label, "data-player": player, "data-lead": isLead, part: "button" },
      () => this.#select(Array(tile).fill(0)),
      html("span", {}, String(tile)),
      " ",
      html("small", {}, text),
    );
  }

  render({ timeline, who }: ViewModel, messages: Messages): void {
    const { review, shown = 0, tree } = timeline ?? {};
    const findings = review?.findings.filter(({ isKey }) => isKey) ?? [];
    const players: Player[] = ["first", "second"];
    const keys = players.map((player) => messages.leads[who[player]].replace(/\.$/, ""));
    this.node.hidden = !review;
    write(this.#caption, review ? reviewCaption(review, messages) : "");
    // The buttons take its room.
    assign(this.#caption, { class: findings.length > 0 && "spoken" });
    this.#whenChanged([findings, keys], () => {
      fill(this.#legend, ...players.map((player, i) => html("span", { "data-player": player }, keys[i])));
      fill(this.#chips, ...findings.map((one) => this.#chip(one, messages.names[who[one.player]], messages)));
    });
    const isInGame = shown <= (tree?.branchTile ?? shown);
    for (const [i, chip] of [...this.#chips.children].entries())
      assign(chip as HTMLElement, { "aria-current": isInGame && findings[i]?.tile === shown && "step" });
  }
}

/** What a review has found: the legend of its strip, and a button for each missed win. */
import type { Mistake, Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { assign, button, fill, html, whenChanged, write } from "./markup";
import { reviewCaption } from "./wording";

/** A missed win of at most so many tiles is one that a child can see, and stands out. */
const SHORT_WIN = 7;

export class Findings {
  readonly #legend = html("span", { class: "legend" });
  readonly #caption = html("span");
  readonly #mistakes = html("span", { class: "mistakes" });
  readonly node = html("div", { class: "findings" }, this.#legend, this.#caption, this.#mistakes);
  readonly #seek: (tiles: number) => void;
  readonly #whenChanged = whenChanged();
  readonly #whenStepped = whenChanged();

  constructor(seek: (tiles: number) => void) {
    this.#seek = seek;
  }

  #chip({ tile, player, plies }: Mistake, name: string, { review }: Messages): HTMLElement {
    const length = plies ? review.winIn(plies) : "";
    // It holds the words on the chip in their order, so that a voice can choose it.
    const label = review.mistake(tile, [name, length].filter(Boolean).join(", "));
    return button(
      {
        "aria-label": label,
        title: label,
        "data-player": player,
        "data-short": !!plies && plies <= SHORT_WIN,
        part: "button",
      },
      () => this.#seek(tile - 1),
      html("span", {}, name),
      " ",
      html("small", {}, length),
    );
  }

  render({ timeline, who }: ViewModel, messages: Messages): void {
    const { review, shown = 0, tree } = timeline ?? {};
    const mistakes = review?.slips ?? [];
    const players: Player[] = ["first", "second"];
    const keys = players.map((player) => messages.leads[who[player]].replace(/\.$/, ""));
    this.node.hidden = !review;
    write(this.#caption, review ? reviewCaption(review, messages) : "");
    // The buttons say as much, in the same room.
    assign(this.#caption, { class: mistakes.length > 0 && "spoken" });
    this.#whenChanged([mistakes, keys], () => {
      fill(this.#legend, ...players.map((player, i) => html("span", { "data-player": player }, keys[i])));
      fill(
        this.#mistakes,
        ...mistakes.map((mistake) => this.#chip(mistake, messages.names[who[mistake.player]], messages)),
      );
    });
    const chips = [...this.#mistakes.children] as HTMLElement[];
    const current = chips[mistakes.findIndex(({ tile }) => tile === shown + 1 && tree?.branchTile === null)];
    for (const chip of chips) assign(chip, { "aria-current": chip === current && "step" });
    this.#whenStepped([shown, chips.length], () => {
      if (current)
        this.#mistakes.scrollLeft =
          current.offsetLeft - (this.#mistakes.clientWidth - current.offsetWidth) / 2;
    });
  }
}

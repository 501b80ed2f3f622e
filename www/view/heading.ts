/** The row above the status line: a study's title and players, or how far a set has come. */
import type { Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { HeadingModel } from "../play/view-model";
import { fill, html, whenChanged } from "./markup";

/** More would not fit a phone, and the words beside them say the same. */
const MAX_PIPS = 12;

function pips({ index, total, solved }: NonNullable<HeadingModel["progress"]>): HTMLElement[] {
  return Array.from({ length: total > MAX_PIPS ? 0 : total }, (_, i) => {
    const symbol = i in solved ? (solved[i] ? "✓" : "✕") : "";
    return html(
      "i",
      { "data-solved": solved[i], "data-current": i === index, "aria-hidden": "true" },
      symbol,
    );
  });
}

export class Heading {
  readonly node = html("div", { class: "heading", part: "heading", hidden: true });
  readonly #whenChanged = whenChanged();

  render(heading: HeadingModel | null, messages: Messages): void {
    const { title, names, progress } = heading ?? {};
    const step = progress && messages.set.progress(progress.index + 1, progress.total);
    const player = (side: Player) =>
      names?.[side] && html("span", { "data-player": side }, html("bdi", {}, names[side]));
    this.node.hidden = !heading;
    this.#whenChanged([heading, step], () =>
      fill(
        this.node,
        step && html("span", { class: "progress" }, step, ...pips(progress)),
        " ",
        title && html("b", { title }, title),
        " ",
        player("first"),
        " ",
        player("second"),
      ),
    );
  }
}

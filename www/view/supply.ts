/** The tiles that lie beside the board: the shared pile, or one player's hand. */
import { lackingLines } from "../engine/positions";
import type { Lines, Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { handLabel } from "./labels";
import { assign, fill, html, whenChanged } from "./markup";
import { LIVE_PALETTE } from "./paint/palette";
import { picture } from "./paint/svg-renderer";
import { PILE_BOX, pile } from "./paint/tile";

export const ALL_LINES: Lines[] = [1, 2, 3];

export class Supply {
  readonly node: HTMLElement;
  readonly #whenChanged = whenChanged();
  player: Player | null = null;

  constructor(side: "near" | "far") {
    this.node = html("div", { class: `hand ${side}`, part: "supply", hidden: true });
  }

  pile(lines: Lines): Element | undefined {
    return this.node.querySelectorAll("svg")[lines - 1];
  }

  render(
    player: Player | null,
    { scene: { position, isWon }, who, hinted }: ViewModel,
    messages: Messages,
    isDiagram: boolean,
  ): void {
    this.player = player;
    this.node.hidden = player === null;
    if (!player) return;
    const { tiles, toMove, end } = position;
    const moving = tiles.shared || toMove === player;
    const lacking = end ? lackingLines(position) : [];
    const highlighted = moving ? [hinted, ...lacking] : [];
    const [colour, name] = tiles.shared ? (["shared", ""] as const) : [player, messages.names[who[player]]];
    assign(this.node, {
      role: !isDiagram && "img",
      "aria-label": !isDiagram && handLabel(position, player, name, messages),
      "data-player": player,
      "data-moving": moving && !end,
      "data-won": Boolean(isWon && end),
    });
    this.#whenChanged([tiles[player], colour, name, highlighted], () => {
      const piles = ALL_LINES.map((lines) => {
        const count = tiles[player][lines - 1] ?? 0;
        const shapes = pile(lines, count, colour, LIVE_PALETTE);
        return html(
          "span",
          { class: "pile", "data-highlighted": highlighted.includes(lines) },
          picture(PILE_BOX, shapes),
          html("b", {}, `×${count}`),
        );
      });
      fill(this.node, name && html("span", { class: "owner" }, name), ...piles);
    });
  }
}

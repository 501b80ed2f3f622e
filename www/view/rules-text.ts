/** The rules in pictures, for the screen and for paper. */

import { legalMovesFrom, readPosition, rewound } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import { plainScene } from "../play/view-model";
import { type Child, html } from "./markup";
import { PITCH } from "./paint/geometry";
import { paintCells } from "./paint/painter";
import type { Palette } from "./paint/palette";
import { picture } from "./paint/svg-renderer";

/** Each rule, with a game whose top row shows it and the cell, if any, that its next tile points at. */
const EXAMPLES = [
  ["place", "b4 c4", null],
  ["point", "a4 c4", null],
  ["jump", "b4 c4 a4", "d4"],
  ["lose", "d4 d3 d2 a2 a1 a3 c3 c1 c4 b4 a4", null],
  ["numbers", "a4 d4 b4 c4", null],
] as const;

/** Where tiles are not `numbered`, the rules neither show nor explain the numbers. */
export function rulesText(game: Snapshot, messages: Messages, palette: Palette, numbered = true): Child[] {
  const { shared, first, second } = rewound(game, 0).tiles;
  const examples = EXAMPLES.filter(([rule]) => numbered || rule !== "numbers");
  const steps = examples.map(([rule, record, to]) => {
    const position = readPosition(record);
    const suggestion = legalMovesFrom(position, position.at).find((move) => move.to === to) ?? null;
    const shapes = paintCells({ ...plainScene(position), suggestion, numbered }, palette);
    const row = picture({ x: 0, y: 0, width: 4 * PITCH, height: PITCH }, shapes);
    return html("li", {}, html("div", { class: "example" }, row), html("p", {}, messages.rules[rule]));
  });
  return [
    html("ol", { class: "rules" }, ...steps),
    // A composed position may give unequal hands, which the board itself shows.
    String(first) === String(second) && html("p", {}, messages.rules.supply(shared, first)),
    html("p", { class: "note" }, messages.rules.credit),
  ];
}

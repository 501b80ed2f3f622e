/** Each mark that the board can show, beside its meaning. */
import type { Move } from "../engine/values";
import type { Messages } from "../messages/messages";
import { html } from "./markup";
import { arrow, badge, filledCell, ring } from "./paint/annotations";
import { cross, medal, outOfReach, star, target, verdict } from "./paint/marks";
import { LIVE_PALETTE as palette } from "./paint/palette";
import { circle, roundedBox, type Shape } from "./paint/shapes";
import { picture } from "./paint/svg-renderer";
import { setUpTile, TILE_BOX } from "./paint/tile";

type Name = Exclude<keyof Messages["legend"], "title">;

const MOVE: Move = { from: "a1", to: "a3", lines: 2, direction: "up" };

function marks(): Record<Name, Shape[]> {
  const accent = palette["accent-on-cell"];
  const onCell = (...shapes: Shape[]): Shape[] => [
    { path: roundedBox(TILE_BOX, 12), fill: palette.cell },
    ...shapes,
  ];
  const verdictOf = (result: "win" | "loss" | "unknown", plies: number | null = null): Shape[] =>
    onCell(...verdict({ cell: MOVE.to, result, plies }, palette));
  return {
    origin: onCell(
      { path: roundedBox(TILE_BOX, 12), stroke: accent, width: 8 },
      { path: circle(7), fill: accent },
    ),
    target: onCell(...target(MOVE, false, palette)),
    outOfReach: onCell(...outOfReach(MOVE, palette)),
    stuck: onCell(cross(17, accent, 8)),
    medal: onCell(...medal(palette)),
    goal: onCell(star(accent)),
    setUp: setUpTile(MOVE, palette),
    filled: filledCell(palette),
    win: verdictOf("win"),
    loss: verdictOf("loss"),
    unknown: verdictOf("unknown"),
    length: verdictOf("win", 5),
    forced: onCell(...badge("forced", palette)),
    tried: onCell(...badge("tried", palette)),
    line: onCell(arrow({ x: -62, y: -9 }, { x: 62, y: -9 }, "first", palette)),
    review: onCell(...ring("yellow", palette), arrow({ x: -52, y: -9 }, { x: 52, y: -9 }, "green", palette)),
    drawing: onCell(...ring("green", palette), arrow({ x: -52, y: -9 }, { x: 52, y: -9 }, "red", palette)),
  };
}

export function legend({ legend: texts }: Messages): HTMLElement {
  const rows = Object.entries(marks()).map(([name, shapes]) =>
    html("li", {}, html("div", { class: "example" }, picture(TILE_BOX, shapes)), texts[name as Name]),
  );
  return html(
    "details",
    { class: "board-legend" },
    html("summary", {}, texts.title),
    html("ul", {}, ...rows),
  );
}

/** What is drawn over the cells to explain a position: arrows, circles and the badges of a proof. */
import type { Colour } from "../../engine/values";
import type { Arrow, Badge } from "../../play/view-model";
import { cross } from "./marks";
import type { Palette } from "./palette";
import { circle, type Point, type Shape } from "./shapes";

/** Each reaches a contrast of 3 on the cells of both themes, and lies on a rim in the cell's colour. */
const COLOURS: Record<Colour, string> = {
  green: "#2f9a55",
  red: "#e5534b",
  yellow: "#ad8400",
  blue: "#3f8be0",
};

function withRim(path: string, stroke: string, width: number, palette: Palette): Shape[] {
  return [
    { path, stroke: palette.cell, width: width + 4 },
    { path, stroke, width },
  ];
}

/** It keeps to the right of the line between the centres, so that an arrow the other way lies beside it. */
export function arrow(from: Point, to: Point, colour: Arrow["colour"], palette: Palette): Shape {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - 27;
  const path = `M27 9H${tip}m-14-12 14 12-14 12`;
  const isMove = colour === "first" || colour === "second";
  // A player's colour may be pale, so a move has a dark edge too.
  const shapes = isMove
    ? [...withRim(path, palette["muted-on-cell"], 9, palette), { path, stroke: palette[colour], width: 6 }]
    : withRim(path, COLOURS[colour], 8, palette);
  return { ...from, turn: (Math.atan2(dy, dx) * 180) / Math.PI, shapes };
}

export function ring(colour: Colour, palette: Palette): Shape[] {
  return withRim(circle(41), COLOURS[colour], 7, palette);
}

const SYMBOLS = { tried: "M-7 0l5 5 9-10", forced: "M-6-1h12v8H-6zM-3.5-1v-3a3.5 3.5 0 0 1 7 0v3" };

/** A dead end is crossed out. A tick or a padlock stands in a corner, clear of the cell's target. */
export function badge(kind: Badge["kind"], palette: Palette): Shape[] {
  if (kind === "dead-end") return [cross(13, palette["accent-on-cell"], 7)];
  const disc = { path: circle(14), fill: palette["muted-on-cell"] };
  const symbol = { path: SYMBOLS[kind], stroke: palette.cell, width: kind === "tried" ? 4 : 2.5 };
  return [{ x: kind === "tried" ? 29 : -29, y: -29, scale: 1.15, shapes: [disc, symbol] }];
}

/** A cell that a composed position takes out of play. It is hatched, and lies straight on the frame. */
export function filledCell(palette: Palette): Shape[] {
  const path = "M-34-6-6-34M-34 20 20-34M-20 34 34-20M6 34 34 6";
  return [{ path, stroke: palette["muted-on-board"], width: 4, alpha: 0.3 }];
}

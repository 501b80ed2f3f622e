/** The marks that lie on a cell or run between two, each centred on the origin unless given points. */
import type { Move } from "../../engine/values";
import type { Mark } from "../../play/view-model";
import { TURNS } from "./geometry";
import type { Palette } from "./palette";
import { between, circle, type Point, roundedBox, roundedPolygon, type Shape, towards } from "./shapes";
import { lineMarks } from "./tile";

function linesOf({ lines, direction }: Move, colour: string): Shape {
  return { turn: TURNS[direction], scale: 0.8, shapes: [lineMarks(lines, colour)] };
}

function dashedRing(palette: Palette): Shape {
  return {
    path: circle(23),
    fill: palette.cell,
    stroke: palette["muted-on-cell"],
    width: 3,
    dash: [4, 8.04],
  };
}

/** A cell that can be pointed at. It carries the lines of the tile that this would take. */
export function target(move: Move, highlighted: boolean, palette: Palette): Shape[] {
  const stroke = palette["accent-on-cell"];
  const ring: Shape = {
    path: circle(23),
    fill: highlighted ? palette.accent : palette.cell,
    stroke,
    width: 3.5,
  };
  return [ring, linesOf(move, highlighted ? palette["on-accent"] : stroke)];
}

/** A cell that is empty, but needs a tile that the player lacks. */
export function outOfReach(move: Move, palette: Palette): Shape[] {
  return [dashedRing(palette), linesOf(move, palette["muted-on-cell"])];
}

export function star(fill: string): Shape {
  const corners = Array.from({ length: 10 }, (_, i): [number, number, number] => {
    const [angle, radius] = [(i * Math.PI) / 5, i % 2 ? 19 : 41];
    return [radius * Math.sin(angle), 3 - radius * Math.cos(angle), i % 2 ? 2 : 7];
  });
  return { path: roundedPolygon(corners), fill };
}

/** Stands on the cell where the loser is stuck, when the win is the visitor's. */
export function medal(palette: Palette): Shape[] {
  return [
    { path: circle(32), fill: palette.win },
    { scale: 0.58, y: -2, shapes: [star(palette["on-win"])] },
  ];
}

export function cross(arm: number, stroke: string, width: number): Shape {
  return {
    path: `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`,
    stroke,
    width,
  };
}

/** The tiles left until the end, behind a finishing flag so that it cannot be taken for a tile's number. */
function lengthBadge(plies: number, palette: Palette): Shape {
  const colour = palette["muted-on-cell"];
  const left = plies > 9 ? -26 : -19;
  const flag = { path: "M0 9V-9l15 5.5L0 2", fill: colour, stroke: colour, width: 2.5 };
  return {
    y: 30,
    shapes: [
      { x: left, shapes: [flag] },
      { text: String(plies), x: 11, y: 0, size: 23, weight: 600, fill: colour },
    ],
  };
}

/** A win is a solid disc with a tick, a loss a hollow square with a cross, the unproven a dashed ring. */
export function verdict({ result, plies }: Mark, palette: Palette): Shape[] {
  const muted = palette["muted-on-cell"];
  if (result === "unknown") return [dashedRing(palette), { text: "?", x: 0, y: 0, size: 28, fill: muted }];
  const square = roundedBox({ x: -22, y: -22, width: 44, height: 44 }, 6);
  const shapes: Shape[] =
    result === "win"
      ? [
          { path: circle(27), fill: palette.win },
          { path: "M-13 1l9 9 17-19", stroke: palette["on-win"], width: 6.5 },
        ]
      : [{ path: square, fill: palette.cell, stroke: muted, width: 3 }, cross(9, muted, 5.5)];
  return plies === null ? shapes : [{ y: -13, shapes }, lengthBadge(plies, palette)];
}

/** The dotted line from a tile's tip to the edge of its target's ring. */
export function pointerLine(from: Point, to: Point, stroke: string): Shape {
  const [start, end] = [towards(from, to, 52), towards(to, from, 30)];
  return { path: `M${start.x} ${start.y}L${end.x} ${end.y}`, stroke, width: 5.5, dash: [0.01, 12] };
}

export const SPARKLE = "M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14z";

/** The spark, on its way from a tile to the cell that it points at. `progress` runs from 0 to 1. */
export function spark(from: Point, to: Point, progress: number, colour: string): Shape[] {
  const start = towards(from, to, 36);
  const [tail, head] = [between(start, to, Math.max(0, progress * 1.5 - 0.5)), between(start, to, progress)];
  const glow: Shape[] = [
    { path: circle(17), fill: colour, alpha: 0.25 },
    { path: SPARKLE, fill: colour },
  ];
  return [
    { path: `M${tail.x} ${tail.y}L${head.x} ${head.y}`, stroke: colour, width: 5, alpha: 0.55 },
    { ...head, turn: progress * 90, shapes: glow },
  ];
}

/** The signs that lie on a cell or run between two, each centred on the origin unless given points. */
import type { Move } from "../../engine/values";
import type { Mark } from "../../play/view-model";
import { TURNS } from "./geometry";
import type { Palette } from "./palette";
import { between, circle, type Point, roundedBox, roundedPolygon, type Shape, towards } from "./shapes";
import { lineMarks } from "./tile";

function marksFor({ lines, direction }: Move, ink: string): Shape {
  return { turn: TURNS[direction], scale: 0.8, shapes: [lineMarks(lines, ink)] };
}

/** A cell that can be pointed at. It carries the lines of the tile that this would take. */
export function target(move: Move, lit: boolean, palette: Palette): Shape[] {
  const { accent, cell } = palette;
  const ring: Shape = { path: circle(23), fill: lit ? accent : cell, stroke: accent, width: 3.5 };
  return [ring, marksFor(move, lit ? palette["on-accent"] : accent)];
}

/** A cell that is empty, but needs a tile that the player lacks. */
export function outOfReach(move: Move, { muted, cell }: Palette): Shape[] {
  return [{ path: circle(23), fill: cell, stroke: muted, width: 3, dash: [4, 8.04] }, marksFor(move, muted)];
}

export function star({ accent }: Palette): Shape {
  const corners = Array.from({ length: 10 }, (_, i): [number, number, number] => {
    const [angle, reach] = [(i * Math.PI) / 5, i % 2 ? 19 : 41];
    return [reach * Math.sin(angle), 3 - reach * Math.cos(angle), i % 2 ? 2 : 7];
  });
  return { path: roundedPolygon(corners), fill: accent };
}

export function cross(reach: number, stroke: string, width: number): Shape {
  return {
    path: `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`,
    stroke,
    width,
  };
}

/** A win is a solid disc with a tick, a loss a hollow square with a cross, the unproven a dashed ring. */
export function verdict({ result, plies }: Mark, palette: Palette): Shape[] {
  const { win, muted, cell } = palette;
  if (result === "unknown") {
    return [
      { path: circle(23), fill: cell, stroke: muted, width: 3, dash: [4, 8.04] },
      { text: "?", x: 0, y: 0, size: 28, fill: muted },
    ];
  }
  const ink = result === "win" ? palette["on-win"] : muted;
  const ground: Shape =
    result === "win"
      ? { path: circle(31), fill: win }
      : {
          path: roundedBox({ x: -26, y: -26, width: 52, height: 52 }, 6),
          fill: cell,
          stroke: muted,
          width: 3,
        };
  const sign = result === "win" ? { path: "M-13 1l9 9 17-19", stroke: ink, width: 6.5 } : cross(10, ink, 6);
  if (plies === null) return [ground, sign];
  return [
    ground,
    { y: -12, scale: 0.62, shapes: [sign] },
    { text: String(plies), x: 0, y: 10.5, size: 23, fill: ink },
  ];
}

/** The dotted way from a tile's tip to the edge of its target's ring. */
export function flight(from: Point, to: Point, stroke: string): Shape {
  const [start, end] = [towards(from, to, 52), towards(to, from, 30)];
  return { path: `M${start.x} ${start.y}L${end.x} ${end.y}`, stroke, width: 5.5, dash: [0.01, 12] };
}

export const SPARKLE = "M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14z";

/** The spark, `share` of its way from a tile to the cell that it points at. */
export function spark(from: Point, to: Point, share: number, { accent }: Palette): Shape[] {
  const start = towards(from, to, 36);
  const [tail, head] = [between(start, to, Math.max(0, share * 1.5 - 0.5)), between(start, to, share)];
  const glow: Shape[] = [
    { path: circle(17), fill: accent, alpha: 0.25 },
    { path: SPARKLE, fill: accent },
  ];
  return [
    { path: `M${tail.x} ${tail.y}L${head.x} ${head.y}`, stroke: accent, width: 5, alpha: 0.55 },
    { ...head, turn: share * 90, shapes: glow },
  ];
}

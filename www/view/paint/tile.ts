/** One arrow tile, centred on the origin and sized for a cell. */
import type { Lines, Move } from "../../engine/values";
import { TURNS } from "./geometry";
import type { Ground, Palette } from "./palette";
import { type Box, type Outline, roundedPolygon, type Shape } from "./shapes";

export const TILE_BOX: Box = { x: -50, y: -50, width: 100, height: 100 };

const ARROW = roundedPolygon([
  [0, -44, 10],
  [45, 3, 12],
  [22, 3, 3],
  [22, 38, 8],
  [-22, 38, 8],
  [-22, 3, 3],
  [-45, 3, 12],
]);

/** A tile's lines, centred on the origin. They bend the way it points, so that none reads as a digit. */
export function lineMarks(lines: Lines, stroke: string): Outline {
  const marks = Array.from({ length: lines }, (_, i) => `M-13 ${3 + (i - (lines - 1) / 2) * 10.5}l13-6 13 6`);
  return { path: marks.join(""), stroke, width: 5 };
}

export interface Tile {
  lines: Lines;
  direction?: Move["direction"];
  ground: Ground;
  number?: number;
  /** Drawn without thickness or shadow. */
  flat?: boolean;
}

export function tile({ lines, direction = "up", ground, number, flat }: Tile, palette: Palette): Shape[] {
  const turn = TURNS[direction];
  const [fill, ink] = [palette[ground], palette[`on-${ground}`]];
  const side: Shape[] = [
    { path: ARROW, fill, shadow: true },
    { path: ARROW, fill: "#000", alpha: 0.3 },
  ];
  const marks: Shape = {
    y: number ? 18.5 : 10,
    scale: number ? 0.95 : 1.05,
    shapes: [lineMarks(lines, ink)],
  };
  const face: Shape = { turn, shapes: [{ path: ARROW, fill, stroke: palette.edge, width: 2.5 }, marks] };
  const shapes: Shape[] = flat
    ? [face]
    : [
        { y: 2.5, turn, shapes: side },
        { y: -1, shapes: [face] },
      ];
  if (number) {
    const [angle, reach] = [(turn * Math.PI) / 180, 13.5];
    const [x, y] = [reach * Math.sin(angle), -reach * Math.cos(angle) - (flat ? 0 : 1)];
    shapes.push({ text: String(number), x, y, size: number > 9 ? 21 : 25, fill: ink });
  }
  return shapes;
}

/** A pile seen from above, fanned out to the left of the origin; an empty one leaves its outline. */
export function pile(lines: Lines, count: number, ground: Ground, palette: Palette): Shape[] {
  if (count === 0) {
    const marks: Shape = { y: 12, scale: 1.1, shapes: [lineMarks(lines, palette.muted)] };
    return [
      { x: -14, alpha: 0.6, shapes: [{ path: ARROW, stroke: palette.muted, width: 3, dash: [5, 8] }, marks] },
    ];
  }
  const step = Math.min(11, PILE_SPREAD / count);
  const beneath = Array.from({ length: count - 1 }, (_, i): Shape => {
    const shapes = [
      { path: ARROW, fill: palette[ground], stroke: palette.edge, width: 2.5 },
      { x: step - 3.5, shapes: [{ path: ARROW, fill: "#000", alpha: 0.28 }] },
    ];
    return { x: (i - count + 1) * step, y: 1, shapes };
  });
  return [...beneath, ...tile({ lines, ground }, palette)];
}

const PILE_SPREAD = 50;
export const PILE_BOX: Box = { ...TILE_BOX, x: -45 - PILE_SPREAD, width: 95 + PILE_SPREAD };

/** One arrow tile, centred on the origin and sized for a cell. */
import type { Lines, Move } from "../../engine/values";
import { TURNS } from "./geometry";
import type { Fill, Palette } from "./palette";
import { type Box, type Outline, roundedPolygon, type Shape } from "./shapes";

export const TILE_BOX: Box = { x: -50, y: -50, width: 100, height: 100 };

const ARROW = roundedPolygon([
  [0, -45, 10],
  [45, 3, 12],
  [24, 3, 3],
  [24, 41, 8],
  [-24, 41, 8],
  [-24, 3, 3],
  [-45, 3, 12],
]);

/** How far the number lies from the tile's centre, towards its tail. */
const NUMBER_OFFSET = 27;

/** A tile's lines, centred on the origin. They bend the way it points, so that none reads as a digit. */
export function lineMarks(lines: Lines, stroke: string, width = 5): Outline {
  const marks = Array.from({ length: lines }, (_, i) => `M-13 ${3 + (i - (lines - 1) / 2) * 10.5}l13-6 13 6`);
  return { path: marks.join(""), stroke, width };
}

export interface Tile {
  lines: Lines;
  direction?: Move["direction"];
  colour: Fill;
  /** Its place in the order of play. */
  number?: number;
  /** Drawn without thickness or shadow. */
  flat?: boolean;
}

export function tile({ lines, direction = "up", colour, number, flat }: Tile, palette: Palette): Shape[] {
  const turn = TURNS[direction];
  const [fill, foreground] = [palette[colour], palette[`on-${colour}`]];
  const marks: Shape = {
    y: number ? -7 : 3,
    scale: number ? 1.2 : 1.3,
    shapes: [lineMarks(lines, foreground, 5.5)],
  };
  const face: Shape[] = [{ turn, shapes: [{ path: ARROW, fill, stroke: palette.edge, width: 2.5 }, marks] }];
  if (number) {
    const angle = (turn * Math.PI) / 180;
    const [x, y] = [-NUMBER_OFFSET * Math.sin(angle), NUMBER_OFFSET * Math.cos(angle)];
    face.push({ text: String(number), x, y, size: number > 9 ? 17 : 19, weight: 500, fill: foreground });
  }
  if (flat) return face;
  const side: Shape[] = [
    { path: ARROW, fill, shadow: true },
    { path: ARROW, fill: "#000", alpha: 0.3 },
  ];
  return [
    { y: 2.5, turn, shapes: side },
    { y: -1, shapes: face },
  ];
}

/** A tile that was there when a puzzle began: flat, in nobody's colour, and drawn straight on the frame. */
export function setUpTile({ lines, direction }: Move, palette: Palette): Shape[] {
  const colour = palette["muted-on-board"];
  const shapes: Shape[] = [
    { path: ARROW, fill: colour, alpha: 0.75 },
    { y: 3, scale: 1.2, shapes: [lineMarks(lines, palette.board, 4.5)] },
  ];
  return [{ turn: TURNS[direction], scale: 0.86, shapes }];
}

const PILE_SPREAD = 50;
export const PILE_BOX: Box = { ...TILE_BOX, x: -45 - PILE_SPREAD, width: 95 + PILE_SPREAD };

/** A pile seen from above, fanned out to the left of the origin; an empty one leaves its outline. */
export function pile(lines: Lines, count: number, colour: Fill, palette: Palette): Shape[] {
  if (count === 0) {
    const marks: Shape = { y: 3, scale: 1.2, shapes: [lineMarks(lines, palette.muted)] };
    return [
      {
        x: -14,
        alpha: 0.75,
        shapes: [{ path: ARROW, stroke: palette.muted, width: 3, dash: [5, 8] }, marks],
      },
    ];
  }
  const offset = Math.min(11, PILE_SPREAD / count);
  const beneath = Array.from({ length: count - 1 }, (_, i): Shape => {
    const shapes = [
      { path: ARROW, fill: palette[colour], stroke: palette.edge, width: 2.5 },
      { x: offset - 3.5, shapes: [{ path: ARROW, fill: "#000", alpha: 0.28 }] },
    ];
    return { x: (i - count + 1) * offset, y: 1, shapes };
  });
  return [...beneath, ...tile({ lines, colour }, palette)];
}

/** Paints a board: for the screen, the printed sheet and the exported picture alike. */
import type { Cell, Move, Snapshot } from "../../engine/values";
import type { Scene } from "../../play/view-model";
import { centreOf, frameBox, marginOf, PITCH } from "./geometry";
import { cross, flight, outOfReach, spark, star, target, verdict } from "./marks";
import type { Palette } from "./palette";
import { circle, roundedBox, type Shape } from "./shapes";
import { tile } from "./tile";

/** What only a live board has. */
export interface Moment {
  /** The cell under the pointer or the keyboard's focus. */
  pointed?: Cell | null;
  /** The last tile is still in the air while this is below 0; its spark has arrived at 1. */
  spark?: number;
  /** Device pixels to a unit, so that the cells' edges fall on them. */
  density?: number;
}

const GAP = 3;

/** A position with nothing marked but the cell to play. */
export function plainScene(position: Snapshot): Scene {
  return {
    position,
    origin: position.at,
    targets: [],
    marks: [],
    suggestion: null,
    setUpTiles: 0,
    numbered: true,
  };
}

/** The frame and its coordinates, which lie around the cells and never on them. */
export function paintFrame(position: Snapshot, { board, muted, edge }: Palette): Shape[] {
  const { grid, rows } = position;
  const margin = marginOf(position);
  const label = { size: margin * 0.66, fill: muted, weight: 600 };
  const middle = (margin - GAP) / 2;
  return [
    { path: roundedBox(frameBox(position), margin * 1.15), fill: board, stroke: edge, width: 1 },
    ...grid.map(([cell = ""], i) => ({ ...label, text: cell.slice(1), x: -middle, y: (i + 0.5) * PITCH })),
    ...(grid[0] ?? []).map((cell, i) => ({
      ...label,
      text: cell.charAt(0),
      x: (i + 0.5) * PITCH,
      y: rows * PITCH + middle - margin * 0.05,
    })),
  ];
}

function cellOutline(position: Snapshot, cell: Cell, inset: number, density: number): string {
  const snap = (units: number): number => Math.round(units * density) / density;
  const centre = centreOf(position, cell);
  const side = snap(PITCH - 2 * inset);
  const [x, y] = [snap(centre.x - side / 2), snap(centre.y - side / 2)];
  return roundedBox({ x, y, width: side, height: side }, 15 - inset);
}

/** The cells and all that lies on them. */
export function paintCells(scene: Scene, palette: Palette, moment: Moment = {}): Shape[] {
  const { position, origin, targets, marks } = scene;
  const { pointed = null, spark: sparked = 1, density = 10 } = moment;
  const { accent } = palette;
  const centre = (cell: Cell) => centreOf(position, cell);
  const on = (cell: Cell, shapes: Shape[], alpha = 1): Shape => ({ ...centre(cell), shapes, alpha });
  const outline = (cell: Cell, inset: number): string => cellOutline(position, cell, inset, density);
  const frame = (cell: Cell, tint: number, width: number): Shape[] => [
    { path: outline(cell, GAP), fill: accent, alpha: tint },
    { path: outline(cell, GAP + width / 2), stroke: accent, width },
  ];

  const cells = position.grid
    .flat()
    .map((cell): Shape => ({ path: outline(cell, GAP), fill: palette.cell, stroke: palette.edge, width: 1 }));
  const landed = sparked < 0 ? position.moves.slice(0, -1) : position.moves;
  const tiles = landed.map((move, i) =>
    on(move.from, tile({ ...move, ground: position.placers[i] ?? "first", number: i + 1 }, palette)),
  );

  const under: Shape[] = origin ? frame(origin, 0.16, 5) : [];
  const over: Shape[] = [];
  const shown: Move | null = targets.find((move) => move.to === pointed) ?? scene.suggestion;
  if (shown) {
    const ghost = { scale: 0.92, shapes: tile({ ...shown, ground: position.toMove, flat: true }, palette) };
    over.push(on(shown.from, [ghost], 0.7));
    under.push(flight(centre(shown.from), centre(shown.to), accent));
  } else if (pointed && !origin) over.push(on(pointed, [{ path: circle(9), fill: accent }], 0.5));
  else if (origin && !position.end) over.push(on(origin, [{ path: circle(7), fill: accent }]));
  for (const move of new Set([...targets, shown])) {
    if (move && move.to !== scene.goal && !marks.some(({ cell }) => cell === move.to))
      over.push(on(move.to, target(move, move.to === shown?.to, palette)));
  }
  over.push(...marks.map((mark) => on(mark.cell, verdict(mark, palette))));
  if (scene.goal) over.push(on(scene.goal, [star(palette)]));

  if (position.end && position.at) {
    over.push(on(position.at, [cross(17, accent, 8)]));
    for (const move of position.reach) {
      if (move.obstacle === "no-tile-left") over.push(on(move.to, outOfReach(move, palette)));
      else if (position.end.reason === "no-free-cell") {
        under.push(
          { path: outline(move.to, GAP), fill: accent, alpha: 0.16 },
          { path: outline(move.to, GAP + 1), stroke: accent, width: 2, dash: [5, 7] },
        );
      }
    }
  }

  const last = position.moves.at(-1);
  const sparks =
    last && sparked >= 0 && sparked < 1 ? spark(centre(last.from), centre(last.to), sparked, palette) : [];
  const alpha = Math.max(0, sparked) ** 2;
  return [...cells, { shapes: under, alpha }, ...tiles, { shapes: over, alpha }, ...sparks];
}

/** A whole board at rest. `setUpTiles` is as in `Scene`. */
export function paintBoard(position: Snapshot, palette: Palette, setUpTiles = 0): Shape[] {
  return [...paintFrame(position, palette), ...paintCells({ ...plainScene(position), setUpTiles }, palette)];
}

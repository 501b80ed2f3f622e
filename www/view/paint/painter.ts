/** Paints a board: for the screen, the printed sheet and the exported picture alike. */
import type { Cell, Move, Snapshot } from "../../engine/values";
import type { Arrow, Scene } from "../../play/view-model";
import { arrow, badge, filledCell, ring } from "./annotations";
import { centreOf, frameBox, marginOf, PITCH } from "./geometry";
import { cross, medal, outOfReach, pointerLine, spark, star, target, verdict } from "./marks";
import type { Palette } from "./palette";
import { circle, roundedBox, type Shape } from "./shapes";
import { setUpTile, tile } from "./tile";

/** What only an interactive board has. */
export interface PaintOptions {
  /** The cell under the pointer or the keyboard's focus. */
  pointed?: Cell | null;
  /** The last tile is still in the air while this is below 0; its spark has arrived at 1. */
  spark?: number;
  /** Device pixels to a unit, so that the cells' edges fall on them. */
  density?: number;
}

const GAP = 3;

/** The frame and its coordinates, which lie around the cells and never on them. */
export function paintFrame(position: Snapshot, palette: Palette): Shape[] {
  const { grid, rows } = position;
  const margin = marginOf(position);
  const label = { size: margin * 0.74, fill: palette["muted-on-board"], weight: 600 };
  const middle = (margin - GAP) / 2;
  return [
    {
      path: roundedBox(frameBox(position), margin * 1.15),
      fill: palette.board,
      stroke: palette.edge,
      width: 1,
    },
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
export function paintCells(scene: Scene, palette: Palette, options: PaintOptions = {}): Shape[] {
  const { position, origin, targets, marks, setUpTiles, numbered } = scene;
  const { pointed = null, spark: progress = 1, density = 10 } = options;
  const isWon = scene.isWon && position.end;
  const accent = isWon ? palette.win : palette["accent-on-cell"];
  const centre = (cell: Cell) => centreOf(position, cell);
  const on = (cell: Cell, shapes: Shape[], alpha = 1): Shape => ({ ...centre(cell), shapes, alpha });
  const outline = (cell: Cell, inset: number): string => cellOutline(position, cell, inset, density);
  const tint = (cell: Cell): Shape => ({ path: outline(cell, GAP), fill: accent, alpha: 0.16 });

  // Cells under the set-up are left out, so that those still in play stand out.
  const setUpCells = [...position.filled, ...position.moves.slice(0, setUpTiles).map((move) => move.from)];
  const cells = position.grid
    .flat()
    .filter((cell) => !setUpCells.includes(cell))
    .map((cell): Shape => ({ path: outline(cell, GAP), fill: palette.cell, stroke: palette.edge, width: 1 }));
  cells.push(...position.filled.map((cell) => on(cell, filledCell(palette))));
  const landed = progress < 0 ? position.moves.slice(0, -1) : position.moves;
  const tiles = landed.map((move, i) => {
    const [colour, number] = [position.placers[i] ?? "first", numbered ? i + 1 : undefined];
    return on(
      move.from,
      i < setUpTiles ? setUpTile(move, palette) : tile({ ...move, colour, number }, palette),
    );
  });

  // The shorter of two arrows along one line lies on top.
  const span = ({ from, to }: Arrow): number =>
    Math.hypot(centre(to).x - centre(from).x, centre(to).y - centre(from).y);
  const under: Shape[] = origin
    ? [tint(origin), { path: outline(origin, GAP + 2.5), stroke: accent, width: 5 }]
    : [];
  // Arrows run under the targets, which have to stay readable.
  const over: Shape[] = [
    ...scene.circles.map(({ cell, colour }) => on(cell, ring(colour, palette))),
    ...[...scene.arrows]
      .sort((a, b) => span(b) - span(a))
      .map(({ from, to, colour }) => arrow(centre(from), centre(to), colour, palette)),
  ];
  const preview: Move | null = targets.find((move) => move.to === pointed) ?? scene.suggestion;
  if (preview) {
    const ghost = { scale: 0.92, shapes: tile({ ...preview, colour: position.toMove, flat: true }, palette) };
    over.push(on(preview.from, [ghost], 0.7));
    under.push(pointerLine(centre(preview.from), centre(preview.to), accent));
  } else if (pointed && !origin && !position.filled.includes(pointed))
    over.push(on(pointed, [{ path: circle(9), fill: accent }], 0.5));
  else if (origin && !position.end) over.push(on(origin, [{ path: circle(7), fill: accent }]));
  for (const move of new Set([...targets, preview])) {
    if (move && move.to !== scene.goal && !marks.some(({ cell }) => cell === move.to))
      over.push(on(move.to, target(move, move.to === preview?.to, palette)));
  }
  over.push(...marks.map((mark) => on(mark.cell, verdict(mark, palette))));
  if (scene.goal) over.push(on(scene.goal, [star(accent)]));

  if (position.end && position.at) {
    over.push(on(position.at, isWon ? medal(palette) : [cross(17, accent, 8)]));
    for (const move of position.reach) {
      if (move.obstacle === "no-tile-left") over.push(on(move.to, outOfReach(move, palette)));
      else if (position.end.reason === "no-free-cell") {
        under.push(tint(move.to), {
          path: outline(move.to, GAP + 1),
          stroke: accent,
          width: 2,
          dash: [5, 7],
        });
      }
    }
  }

  over.push(...scene.badges.map(({ cell, kind }) => on(cell, badge(kind, palette))));

  const last = position.moves.at(-1);
  const sparks =
    last && progress >= 0 && progress < 1 ? spark(centre(last.from), centre(last.to), progress, accent) : [];
  const alpha = Math.max(0, progress) ** 2;
  return [...cells, { shapes: under, alpha }, ...tiles, { shapes: over, alpha }, ...sparks];
}

/** A whole board at rest. */
export function paintBoard(scene: Scene, palette: Palette): Shape[] {
  return [...paintFrame(scene.position, palette), ...paintCells(scene, palette)];
}

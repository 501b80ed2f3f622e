/** Where things are on a board whose cells are 100 units apart, from its top left cell's corner. */
import type { Cell, Move, Snapshot } from "../../engine/values";
import type { Box, Point } from "./shapes";

export const PITCH = 100;
export const TURNS: Record<Move["direction"], number> = { up: 0, right: 90, down: 180, left: 270 };

type Size = Pick<Snapshot, "columns" | "rows">;

export function cellsBox({ columns, rows }: Size): Box {
  return { x: 0, y: 0, width: columns * PITCH, height: rows * PITCH };
}

/** The frame grows with the board, so that its coordinates come out the same size on every rule set. */
export function marginOf({ columns, rows }: Size): number {
  return 5.2 * Math.max(columns, rows, 4);
}

export function frameBox(size: Size): Box {
  const [{ width, height }, margin] = [cellsBox(size), marginOf(size)];
  return { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function centreOf({ grid, columns }: Pick<Snapshot, "grid" | "columns">, cell: Cell): Point {
  const index = grid.flat().indexOf(cell);
  return { x: ((index % columns) + 0.5) * PITCH, y: (Math.floor(index / columns) + 0.5) * PITCH };
}

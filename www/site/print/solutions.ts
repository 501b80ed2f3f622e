/** Draws a worksheet's puzzles, and works out their answers. */
import { puzzlesOf } from "../../engine/collection";
import { afterMove, readPosition } from "../../engine/positions";
import { search } from "../../engine/searches";
import type { Move, Puzzle, Snapshot } from "../../engine/values";

export interface SolvedPuzzle extends Puzzle {
  /** The quickest win against the longest defence. */
  solution: Move[];
}

/** An even share of each grade, drawn at random, the easiest first. */
export function drawPuzzles(rules: string, grades: number[], count: number): Puzzle[] {
  return grades.flatMap((grade, i) => {
    const pool = puzzlesOf(rules, grade);
    const share = Math.ceil((count - i) / grades.length);
    return Array.from({ length: share }).flatMap(() =>
      pool.splice(Math.floor(Math.random() * pool.length), 1),
    );
  });
}

async function bestLine(position: Snapshot, signal: AbortSignal): Promise<Move[]> {
  if (position.end || signal.aborted) return [];
  const move = await new Promise<Move | null>((resolve, reject) => {
    const cancel = search(
      { kind: "advice", record: position.record },
      (advice) => resolve(advice.move),
      reject,
    );
    signal.addEventListener("abort", cancel);
  });
  return move ? [move, ...(await bestLine(afterMove(position, move), signal))] : [];
}

/** Once `signal` aborts, the searches stop and the promise may never settle. */
export function solveAll(puzzles: Puzzle[], signal: AbortSignal): Promise<SolvedPuzzle[]> {
  return Promise.all(
    puzzles.map(async (puzzle) => ({
      ...puzzle,
      solution: await bestLine(readPosition(puzzle.record), signal),
    })),
  );
}

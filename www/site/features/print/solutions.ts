/** Works out the answers of a worksheet. */

import { orNull } from "../../../engine/errors";
import { afterMove } from "../../../engine/positions";
import { runSearch } from "../../../engine/searches";
import type { Explanation, Move } from "../../../engine/values";
import type { SetItem } from "../../model/homework/kinds";
import { type KeyedPuzzle, puzzleOf } from "../../model/homework/set-link";
import { useLoaded } from "../../ui/use-loaded";

export interface Solution {
  /** The quickest win against the longest defence. It is empty if there is no proven win. */
  line: Move[];
  /** Why its first move wins. */
  explanation: Explanation | null;
  /** The other first moves that win. */
  others: Move[];
}

export type SolvedPuzzle = KeyedPuzzle & Solution;

async function solve({ start, info }: KeyedPuzzle, signal: AbortSignal): Promise<Solution> {
  const appraisal = info.proven ? null : await runSearch({ kind: "appraise", record: start.record }, signal);
  const line =
    appraisal && appraisal.result !== "win"
      ? []
      : await runSearch({ kind: "line", record: start.record }, signal);
  const [first] = line;
  if (!first) return { line, explanation: null, others: [] };
  const explanation = await runSearch({ kind: "why", record: afterMove(start, first).record }, signal);
  const others = appraisal?.winning.filter(({ from, to }) => from !== first.from || to !== first.to) ?? [];
  return { line, explanation, others };
}

/** `null` until they are all solved. They are searched one at a time, so that each has its full time. */
export function useSolvedPuzzles(items: SetItem[]): SolvedPuzzle[] | null {
  const solveAll = async (signal: AbortSignal): Promise<SolvedPuzzle[]> => {
    const puzzles: SolvedPuzzle[] = [];
    for (const puzzle of items.flatMap((item) => orNull(() => puzzleOf(item)) ?? []))
      puzzles.push({ ...puzzle, ...(await solve(puzzle, signal)) });
    return puzzles;
  };
  return useLoaded(solveAll, items.map(({ key }) => key).join(" "));
}

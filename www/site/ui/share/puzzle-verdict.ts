/** Tells whoever sets a puzzle whether it is one. */

import { useLayoutEffect, useState } from "preact/hooks";
import { search } from "../../../engine/searches";
import type { Appraisal } from "../../../engine/values";
import { moveName } from "../../../view/move-name";
import { useMessages, useTranslation } from "../site";
import { SHARE_MESSAGES } from "./messages";

export interface PuzzleVerdict {
  result: Appraisal["result"] | "pending";
  text: string;
}

const FAILED: Appraisal = {
  result: "unknown",
  plies: null,
  winning: [],
  unique: null,
  noWinWithin: 0,
  openMoves: 0,
};

/**
 * The appraisals that are known so far, in order. One search runs at a time, and it ends when the records change
 * or the component leaves the page.
 */
export function useAppraisals(records: string[]): Appraisal[] {
  const key = JSON.stringify(records);
  const [found, setFound] = useState<{ key: string; appraisals: Appraisal[] } | null>(null);
  const appraisals = found?.key === key ? found.appraisals : [];
  useLayoutEffect(() => {
    const record = records[appraisals.length];
    if (record === undefined) return undefined;
    const onResult = (appraisal: Appraisal, done = true): void => {
      if (done) setFound({ key, appraisals: [...appraisals, appraisal] });
    };
    return search({ kind: "appraise", record }, onResult, () => onResult(FAILED));
  }, [key, appraisals.length]);
  return appraisals;
}

/** Of `count` puzzles, from the appraisals that are known. The first that is no win decides. */
export function useVerdictOf(appraisals: Appraisal[], count: number): PuzzleVerdict | null {
  const { verdicts, set } = useTranslation(SHARE_MESSAGES);
  const { checking } = useMessages().puzzle;
  if (count === 0) return null;
  for (const [i, { result }] of appraisals.entries()) {
    if (result !== "win")
      return { result, text: count > 1 ? set.unsound(i + 1, verdicts[result]) : verdicts[result] };
  }
  const last = appraisals[count - 1];
  if (!last) return { result: "pending", text: checking };
  const { result, plies, winning, unique } = last;
  if (count > 1) return { result, text: set.sound(count) };
  const firstMove = verdicts[unique === null ? "unsure" : unique ? "unique" : "several"];
  return { result, text: `${verdicts.win(plies)} ${firstMove(winning.map(moveName).join(", "))}` };
}

/** `null` for no records. */
export function useSetVerdict(records: string[]): PuzzleVerdict | null {
  return useVerdictOf(useAppraisals(records), records.length);
}

/** `null` for no record. */
export function usePuzzleVerdict(record: string | null): PuzzleVerdict | null {
  return useSetVerdict(record === null ? [] : [record]);
}

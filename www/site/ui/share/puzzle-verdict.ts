/** Tells whoever sets a puzzle whether it is one. */
import { useLayoutEffect, useState } from "preact/hooks";
import { search } from "../../../engine/searches";
import type { Appraisal } from "../../../engine/values";
import { moveName } from "../../../view/wording";
import { useMessages, useTranslation } from "../../site";
import { SHARE_MESSAGES } from "./messages";

export interface PuzzleVerdict {
  result: Appraisal["result"] | "pending";
  text: string;
}

const FAILED: Appraisal = { result: "unknown", plies: null, winning: [], unique: null };

/** `null` for no record. The search ends when the record changes or the component leaves the page. */
export function usePuzzleVerdict(record: string | null): PuzzleVerdict | null {
  const { verdicts } = useTranslation(SHARE_MESSAGES);
  const { checking } = useMessages().puzzle;
  const [found, setFound] = useState<{ record: string; appraisal: Appraisal } | null>(null);
  useLayoutEffect(() => {
    if (record === null) return undefined;
    const onResult = (appraisal: Appraisal, done = true): void => {
      if (done) setFound({ record, appraisal });
    };
    return search({ kind: "appraise", record }, onResult, () => onResult(FAILED));
  }, [record]);
  if (record === null) return null;
  if (found?.record !== record) return { result: "pending", text: checking };
  const { result, plies, winning, unique } = found.appraisal;
  if (result !== "win") return { result, text: verdicts[result] };
  const firstMove = verdicts[unique === null ? "unsure" : unique ? "unique" : "several"];
  return { result, text: `${verdicts.win(plies)} ${firstMove(winning.map(moveName).join(", "))}` };
}

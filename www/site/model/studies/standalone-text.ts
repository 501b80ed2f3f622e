import { editText } from "../../../engine/editing";
import { orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import { DEFAULT_OPTIONS } from "../../../play/options";

/** A text that gives `trees` wherever it is opened: the author's own, unless it leaves its rule set to the reader. */
export function standaloneText(text: string, trees: GameTree[]): string {
  if (trees.every(({ study }) => study.rules === DEFAULT_OPTIONS.rules)) return text;
  const alone = orNull(() => treesOf(text));
  if (trees.every((tree, i) => tree.text === alone?.[i]?.text)) return text;
  return editText(trees);
}

import type { Snapshot } from "../../engine/values";
import { TITLES } from "../../view/rule-picker";

/** A preset's name, or the size of a custom board. */
export function gameTitle({ rules, columns, rows }: Snapshot): string {
  return TITLES[rules] ?? `${columns}×${rows}`;
}

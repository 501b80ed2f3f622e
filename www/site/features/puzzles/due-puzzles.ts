import { findPuzzle } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import type { Puzzle } from "../../../engine/values";
import type { Store } from "../../model/store";

/** The failed puzzles whose day has come, in both games. A backup may name one that only a later release has. */
export function duePuzzles({ repeats }: Store): Puzzle[] {
  return repeats.due().flatMap((id) => orNull(() => findPuzzle(id)) ?? []);
}

import { findPuzzle } from "../../engine/collection";
import { orNull } from "../../engine/errors";
import type { Puzzle } from "../../engine/values";
import { Repeats } from "../store/repeats";
import type { Store } from "../store/store";

/** The failed puzzles whose day has come, in both games. A backup may name one that only a later release has. */
export function duePuzzles({ local, player }: Store): Puzzle[] {
  return new Repeats(local, player).due().flatMap((id) => orNull(() => findPuzzle(id)) ?? []);
}

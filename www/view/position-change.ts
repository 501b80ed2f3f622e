/** How one view model's position follows from another's. */
import { compareGames } from "../engine/positions";
import type { ViewModel } from "../play/view-model";

/** A `step` is one more tile. Leaving a review for its game is a `jump`, wherever the review stood. */
export type PositionChange = "none" | "step" | "jump";

export function positionChange(before: ViewModel | undefined, after: ViewModel): PositionChange {
  if (!before) return "jump";
  const [from, to] = [before.scene.position, after.scene.position];
  const relation = compareGames(to.record, from.record);
  if (relation === "same") return "none";
  const isNext = relation === "continues" && to.moves.length === from.moves.length + 1;
  return isNext && !before.timeline === !after.timeline ? "step" : "jump";
}

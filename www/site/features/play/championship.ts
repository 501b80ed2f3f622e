/** Faísca as it is played at a table. */
import type { GameState } from "../../../play/game-state";
import type { Aid } from "../../../play/options";

const RULES = "faisca";
const HIDDEN: Aid[] = ["targets", "undo", "hints"];

export const CHAMPIONSHIP_LINK = { rules: RULES, hide: HIDDEN.join(" ") };

export function isChampionship({ position, hide }: GameState): boolean {
  return position.rules === RULES && HIDDEN.every((aid) => hide.includes(aid));
}

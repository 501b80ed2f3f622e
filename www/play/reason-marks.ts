/** Draws an explanation's reasons on the board. */
import { type Cell, type Explanation, type Move, opponentOf, type Player } from "../engine/values";
import type { Badge, Scene } from "./view-model";

/** The scene shows the position after the explanation's `answer`. */
export function drawReasons(scene: Scene, { winner, answer, reasons }: Explanation): void {
  if (!winner) return;
  const arrow = ({ from, to }: Move, colour: Player): number => scene.arrows.push({ from, to, colour });
  const badge = (cell: Cell, kind: Badge["kind"]): void => {
    const isDrawn = cell === scene.position.at || scene.badges.some((other) => other.cell === cell);
    // A cross would hide the target of a defence that is still to be tried.
    const hidesTarget = kind === "dead-end" && scene.targets.some(({ to }) => to === cell);
    if (!isDrawn && !hidesTarget) scene.badges.push({ cell, kind });
  };
  for (const reason of reasons.slice(answer ? 1 : 0)) {
    if (reason.type === "answer") arrow(reason.move, winner);
    if (reason.type === "forced" || reason.type === "if") arrow(reason.move, opponentOf(winner));
    if (reason.type === "forced") badge(reason.move.to, "forced");
    if (reason.type === "if") arrow(reason.answer, winner);
    if (reason.type === "if" && reason.isLast) badge(reason.answer.to, "dead-end");
    if (reason.type === "stuck") badge(reason.cell, "dead-end");
    if (reason.type === "endings") for (const cell of reason.deadEnds) badge(cell, "dead-end");
  }
}

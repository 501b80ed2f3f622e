import type { Button, ViewModel } from "../../../play/view-model";

/** A lesson has no solution to watch. Once it is passed, Next needs the room of Start over. */
export function lessonButtons({ buttons, status }: ViewModel): Button[] {
  const dropped = status.tone === "cheer" ? ["solution", "restart"] : ["solution"];
  return buttons.filter(({ action }) => !dropped.includes(action));
}

import { localDate } from "../../../engine/collection";
import { PROGRESS_KINDS } from "../../model/kinds";
import type { Store } from "../../model/store";

/** Whether the player has a streak, or did something here on an earlier day. */
export function isReturning({ person, progress }: Store): boolean {
  const midnight = new Date(`${localDate()}T00:00`).getTime();
  const isEarlier = PROGRESS_KINDS.some((kind) =>
    person.table(kind).revisions.some(({ time, value }) => value !== null && time < midnight),
  );
  return isEarlier || progress.streak() > 0;
}

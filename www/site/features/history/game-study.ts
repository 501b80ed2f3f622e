/** A game of the history as a study. */

import { localDate } from "../../../engine/collection";
import { editTags, editText } from "../../../engine/editing";
import { treeOf } from "../../../engine/positions";
import type { Player } from "../../../engine/values";
import type { Entry } from "../../model/games/games";

export function studyTextOf({ record, time }: Entry, { first, second }: Record<Player, string>): string {
  const tags = {
    Date: localDate(new Date(time)),
    ...(first && { First: first }),
    ...(second && { Second: second }),
  };
  return editText([editTags(treeOf(record), tags)]);
}

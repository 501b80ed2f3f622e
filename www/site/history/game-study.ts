/** A game of the history as a study. It needs the engine's second instance, so import it only when it is asked for. */
import { loadAuthoring } from "../../engine/authoring";
import { localDate } from "../../engine/collection";
import { treeOf } from "../../engine/positions";
import type { Player } from "../../engine/values";
import type { Entry } from "../store/games";

export async function studyTextOf(
  { record, time }: Entry,
  { first, second }: Record<Player, string>,
): Promise<string> {
  const { editTags, editText } = await loadAuthoring();
  const tags = {
    Date: localDate(new Date(time)),
    ...(first && { First: first }),
    ...(second && { Second: second }),
  };
  return editText([editTags(treeOf(record), tags)]);
}

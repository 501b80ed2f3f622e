/** Shows what a study's author wrote: its title and players, and the notes of one place in it. */
import type { GameTree, Notes, Study } from "../engine/values";
import type { HeadingModel, ViewModel } from "./view-model";

export function headingOf({ tags }: Study): HeadingModel | null {
  const title = [tags.Event, tags.Date].filter(Boolean).join(" · ");
  const names = { first: tags.First?.trim() ?? "", second: tags.Second?.trim() ?? "" };
  return title || names.first || names.second ? { title, names } : null;
}

function longestComment({ comment, next }: Pick<Study, "comment" | "next">): string {
  return next.map(longestComment).reduce((one, other) => (other.length > one.length ? other : one), comment);
}

export function showNotes(model: ViewModel, { study }: GameTree, notes: Notes | undefined): void {
  const longest = longestComment(study);
  model.heading = headingOf(study);
  model.note = longest ? { comment: notes?.comment ?? "", longest } : null;
  model.scene.arrows = [...(notes?.arrows ?? [])];
  model.scene.circles = notes?.circles ?? [];
}

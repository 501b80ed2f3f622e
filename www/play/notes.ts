/** Shows what a study's author wrote: its title and players, and the notes of one place in it. */
import type { GameTree, Notes, StudySummary } from "../engine/values";
import type { HeadingModel, ViewModel } from "./view-model";

export function headingOf({ tags }: StudySummary): HeadingModel | null {
  const title = [tags.Event, tags.Date].filter(Boolean).join(" · ");
  const names = { first: tags.First?.trim() ?? "", second: tags.Second?.trim() ?? "" };
  return title || names.first || names.second ? { title, names } : null;
}

export function showNotes(model: ViewModel, { study }: GameTree, notes: Notes | undefined): void {
  const longest = study.longestComment;
  model.heading = headingOf(study);
  model.note = longest ? { comment: notes?.comment ?? "", longest } : null;
  model.scene.arrows = [...(notes?.arrows ?? [])];
  model.scene.circles = [...(notes?.circles ?? [])];
}

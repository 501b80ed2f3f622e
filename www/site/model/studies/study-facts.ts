/** What the pages that list, open and pass on studies need to know of one. */

import { treeSeek } from "../../../engine/positions";
import type { GameTree, Notes, Snapshot, StudySummary } from "../../../engine/values";
import { plainScene, type Scene } from "../../../play/view-model";
import { titleOf } from "../../../view/rule-picker";
import { fileNameFrom, firstLetters } from "../text";

const MAX_CHOICE_LETTERS = 22;

export function hasNotes({ comment, arrows, circles }: Notes): boolean {
  return comment !== "" || arrows.length > 0 || circles.length > 0;
}

export function puzzleStart(tree: GameTree): Snapshot {
  return treeSeek(tree, tree.puzzleTile).position;
}

/** The picture that stands for a study: a problem as it is set, and a game as it ends. */
export function coverOf(tree: GameTree): Scene {
  const {
    position,
    notes: { arrows, circles },
  } = tree.position.isComposed ? treeSeek(tree, 0) : tree;
  return { ...plainScene(position), arrows, circles };
}

export function playerNamesOf({ tags: { First, Second } }: StudySummary): string {
  return First || Second ? `${First || "?"} – ${Second || "?"}` : "";
}

export function nameOf(study: StudySummary): string {
  return study.tags.Event?.trim() || playerNamesOf(study);
}

/** For a list of choices, which is as wide as its longest. */
export function shortNameOf(study: StudySummary): string {
  return firstLetters(nameOf(study), MAX_CHOICE_LETTERS).trim() || titleOf(study.rules);
}

export function fileNameOf(study: StudySummary): string {
  return fileNameFrom(nameOf(study), study.rules);
}

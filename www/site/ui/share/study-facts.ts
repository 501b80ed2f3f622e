/** What the pages that list, open and pass on studies need to know of one. */

import { treeSeek } from "../../../engine/positions";
import type { GameTree, Notes, Snapshot, Study, StudyMove } from "../../../engine/values";
import { plainScene, type Scene } from "../../../play/view-model";
import { titleOf } from "../../../view/rule-picker";
import { firstLetters } from "../../text";
import { fileNameFrom } from "../download";

const MAX_CHOICE_LETTERS = 22;
/** The tags that a plain record may have too: its set-up and its rule set. */
const RECORD_TAG = /^(filled|start|tiles|variant|rules)$/i;

export function hasNotes({ comment, arrows, circles }: Notes): boolean {
  return comment !== "" || arrows.length > 0 || circles.length > 0;
}

function isAnnotated(node: Study | StudyMove): boolean {
  return hasNotes(node) || node.next.length > 1 || node.next.some((next) => next.glyph || isAnnotated(next));
}

/** Whether a game's record says all that the text said. */
export function isPlainRecord([tree, ...others]: GameTree[]): boolean {
  if (!tree || others.length > 0) return false;
  return !isAnnotated(tree.study) && Object.keys(tree.study.tags).every((name) => RECORD_TAG.test(name));
}

export function isComposed({ study }: GameTree): boolean {
  return ["Filled", "Start", "Tiles"].some((name) => name in study.tags);
}

export function puzzleStart(tree: GameTree): Snapshot {
  return treeSeek(tree, tree.puzzleTile).position;
}

/** The picture that stands for a study: a problem as it is set, and a game as it ends. */
export function coverOf(tree: GameTree): Scene {
  const {
    position,
    notes: { arrows, circles },
  } = isComposed(tree) ? treeSeek(tree, 0) : tree;
  return { ...plainScene(position), arrows, circles };
}

export function playerNamesOf({ tags: { First, Second } }: Study): string {
  return First || Second ? `${First || "?"} – ${Second || "?"}` : "";
}

export function nameOf(study: Study): string {
  return study.tags.Event?.trim() || playerNamesOf(study);
}

/** For a list of choices, which is as wide as its longest. */
export function shortNameOf(study: Study): string {
  return firstLetters(nameOf(study), MAX_CHOICE_LETTERS).trim() || titleOf(study.rules);
}

export function fileNameOf(study: Study): string {
  return fileNameFrom(nameOf(study), study.rules);
}

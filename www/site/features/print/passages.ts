/** A study's tree in the order in which it is printed. */
import type { Move, Notes, StudyMove } from "../../../engine/values";
import { hasNotes } from "../../model/studies/study-facts";

/** A run of moves, which ends where there is something to say or a variation to show. */
export interface Passage {
  /** 0 on the main line, and one more in each variation. */
  depth: number;
  /** `number` counts tiles from 1. */
  moves: { number: number; move: Move; glyph: string }[];
  /** The words before its first move. */
  before: string;
  /** Those of its last move. */
  notes: Notes;
  /** Every move from the start of the study to the end of the run. */
  played: Move[];
  /** Whether its line ends here. */
  isLast: boolean;
}

/** `next` holds the main move and then its alternatives, each of which is printed whole before the line goes on. */
export function passagesOf(next: StudyMove[], before: Move[] = [], depth = 0): Passage[] {
  const passages: Passage[][] = [];
  let [choices, played, moves] = [next, before, [] as Passage["moves"]];
  let lead = "";
  for (let [main, ...others] = choices; main; [main, ...others] = choices) {
    const earlier = played;
    const words = main.commentBefore ?? "";
    if (moves.length === 0) lead = words;
    const notes = moves.length === 0 ? { ...main, comment: main.comment.slice(words.length).trim() } : main;
    played = [...played, main.move];
    moves.push({ number: played.length, move: main.move, glyph: main.glyph });
    choices = main.next;
    const isLast = choices.length === 0;
    if (!hasNotes(notes) && others.length === 0 && !isLast) continue;
    passages.push([{ depth, moves, before: lead, notes, played, isLast }]);
    passages.push(...others.map((other) => passagesOf([other], earlier, depth + 1)));
    moves = [];
  }
  return passages.flat();
}

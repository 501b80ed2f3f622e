/** The plain values that the engine hands out. The rest of `www` takes their types from here. */
import type { Move, Player, Review, Verdict } from "../../pkg/sinapsis.js";

export type {
  Advice,
  Annotation,
  Appraisal,
  Cell,
  Colour,
  Explanation,
  GameTree,
  JobRequest,
  Judgement,
  ListedMove,
  Moment,
  Move,
  Notes,
  Player,
  Puzzle,
  Remark,
  Review,
  RuleParts,
  SetupParts,
  Snapshot,
  Study,
  StudyMove,
  StudySummary,
  StudyText,
  Takeaway,
} from "../../pkg/sinapsis.js";

export type RatedMove = Move & Verdict;
export type Lines = Move["lines"];
export type Mistake = Review["slips"][number];

/** The whole levels, which have names. */
export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
/** Any number from 1 to 6. */
export type Level = number;

export const isLevel = (number: number): boolean => number >= 1 && number <= 6;

export function opponentOf(player: Player): Player {
  return player === "first" ? "second" : "first";
}

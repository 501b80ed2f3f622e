/** The plain values that the engine hands out. The rest of `www` takes their types from here. */
import type { Move, Verdict } from "../../pkg/sinapsis.js";

export type {
  Advice,
  Appraisal,
  Cell,
  JobRequest,
  Move,
  Player,
  Puzzle,
  Review,
  Snapshot,
} from "../../pkg/sinapsis.js";

export type RatedMove = Move & Verdict;
export type Lines = Move["lines"];

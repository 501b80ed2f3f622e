// The entry of `sinapsis/engine`: the engine's public names, ready to call once imported.

import { initSync } from "../../pkg/sinapsis.js";
import inlined from "../../pkg/sinapsis_bg.wasm?url&inline";
import { decodeDataUrl } from "./unpack";

// With no top-level await, the module also suits `require` and bundlers that target older browsers.
initSync({ module: decodeDataUrl(inlined) });

export type {
  Advice,
  Branch,
  Cell,
  Colour,
  ErrorCode,
  Move,
  Notes,
  Player,
  Proof,
  Puzzle,
  Review,
  Search,
  SinapsisError,
  Slip,
  State,
  Study,
  StudyMove,
  Tiles,
  Verdict,
} from "../../pkg/sinapsis.js";
export { dailyPuzzle, Engine, Game, perft, puzzles, readStudies, writeStudies } from "../../pkg/sinapsis.js";

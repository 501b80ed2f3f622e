/** Turns the element's settings into the mode that they ask for. Everything here throws coded errors. */
import { findPuzzle, todaysPuzzle } from "../engine/collection";
import { asCodedError, codedError } from "../engine/errors";
import { continues, emptyPosition, readPosition } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { Diagram } from "../play/diagram";
import { Match } from "../play/match";
import type { Mode } from "../play/mode";
import { PuzzleMode } from "../play/puzzle";
import { randomSeed } from "../play/random";
import { Replay } from "../play/replay";
import type { Settings } from "./attributes";

/** Runs `read`, and names `attribute` in its error. */
function from<Value>(attribute: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw Object.assign(asCodedError(error), { attribute });
  }
}

function startOf({ rules, moves }: Settings): Snapshot {
  const empty = from("rules", () => emptyPosition(rules));
  return moves ? from("moves", () => readPosition(moves, empty.rules)) : empty;
}

/** How many of `position`'s tiles the page gave in `moves`. */
function givenOf(position: Snapshot, settings: Settings): number {
  try {
    const start = startOf(settings);
    return continues(position, start) ? start.moves.length : 0;
  } catch {
    // A record set by a script stands in for attributes that cannot be read.
    return 0;
  }
}

function collectedPuzzle(settings: Settings): Mode {
  const { puzzle: id = "daily" } = settings;
  const { rules } = startOf({ ...settings, moves: undefined });
  const { record, plies, grade } =
    id === "daily" ? from("rules", () => todaysPuzzle(rules)) : from("puzzle", () => findPuzzle(id));
  return new PuzzleMode(readPosition(record), { proven: true, plies, grade });
}

/** The mode that starts from `position`, or else from the attributes. */
export function openMode(settings: Settings, position?: Snapshot): Mode {
  const { mode, moves, opponent, side, seed } = settings;
  if (mode === "puzzle" && !position && !moves) return collectedPuzzle(settings);
  const start = position ?? startOf(settings);
  if (mode === "replay") return new Replay(start);
  if (mode === "diagram") return new Diagram(start);
  if (mode === "play")
    return new Match(start, { opponent, side, seed: seed ?? randomSeed(), given: givenOf(start, settings) });
  if (start.end)
    throw codedError("not-a-win", "the game is over, so there is no win to find", { text: start.record });
  return new PuzzleMode(start, { proven: false, plies: null, grade: null });
}

/** Turns the element's configuration into the mode that it asks for. Everything here throws coded errors. */
import { findPuzzle, todaysPuzzle } from "../engine/collection";
import { asCodedError, codedError, orNull } from "../engine/errors";
import { continues, emptyPosition, readPosition, treeOf } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { Diagram } from "../play/diagram";
import { Match } from "../play/match";
import type { Mode } from "../play/mode";
import { PuzzleMode } from "../play/puzzle";
import { Replay } from "../play/replay";
import type { Config } from "./attributes";

/** Runs `read`, and names `attribute` in its error. */
function fromAttribute<Value>(attribute: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw Object.assign(asCodedError(error), { attribute });
  }
}

function startOf({ rules, moves }: Config): Snapshot {
  const empty = fromAttribute("rules", () => emptyPosition(rules));
  return moves ? fromAttribute("moves", () => readPosition(moves, empty.rules)) : empty;
}

/** How many of `position`'s tiles the page gave in `moves`. */
function givenTiles(position: Snapshot, config: Config): number {
  // A record set by a script stands in for attributes that cannot be read.
  const start = orNull(() => startOf(config));
  return start && continues(position.record, start.record) ? start.moves.length : 0;
}

function collectionPuzzle(config: Config): Mode {
  const { puzzle: id = "daily" } = config;
  const { rules } = startOf({ ...config, moves: undefined });
  const { record, plies, grade } =
    id === "daily"
      ? fromAttribute("rules", () => todaysPuzzle(rules))
      : fromAttribute("puzzle", () => findPuzzle(id));
  return new PuzzleMode(readPosition(record), { proven: true, plies, grade });
}

function createMode(config: Config, position?: Snapshot, replaced?: Match): Mode {
  const { mode, moves, tile } = config;
  if (mode === "puzzle" && !position && !moves) return collectionPuzzle(config);
  const start = position ?? startOf(config);
  if (mode === "replay") return new Replay(treeOf(start.record), { tile });
  if (mode === "diagram") return new Diagram(start);
  if (mode === "play")
    return Match.start(start, { ...config, rules: start.rules }, givenTiles(start, config), replaced);
  if (start.end)
    throw codedError("not-a-win", "the game is over, so there is no win to find", { text: start.record });
  return new PuzzleMode(start, { proven: false, plies: null, grade: null });
}

/** The mode that starts from `position`, or else from the attributes. The visitor may go back to `replaced`. */
export function openMode(config: Config, position?: Snapshot, replaced?: Match): Mode {
  const mode = createMode(config, position, replaced);
  mode.hide = config.hide;
  return mode;
}

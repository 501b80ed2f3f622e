/** Turns the element's configuration into the mode that it asks for. Everything here throws coded errors. */
import { findPuzzle, todaysPuzzle } from "../engine/collection";
import { asCodedError, codedError, orNull } from "../engine/errors";
import {
  continues,
  emptyPosition,
  isPlainRecord,
  readPosition,
  treeOf,
  treeSeek,
  treesOf,
} from "../engine/positions";
import type { GameTree, Puzzle, Snapshot } from "../engine/values";
import { parsePlace, seek } from "../links/study-place";
import { AnswerMode } from "../play/answer";
import { Diagram } from "../play/diagram";
import { Match } from "../play/match";
import type { Mode } from "../play/mode";
import { PuzzleMode } from "../play/puzzle";
import { PuzzleSet, type SetPuzzle } from "../play/puzzle-set";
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

function emptyBoard({ rules }: Config): Snapshot {
  return fromAttribute("rules", () => emptyPosition(rules));
}

function startOf(config: Config): GameTree {
  const { record, rules } = emptyBoard(config);
  const { moves = record, place } = config;
  return fromAttribute("moves", () => {
    if (!place) return treeOf(moves, rules);
    const [trees, linked] = [treesOf(moves, rules), parsePlace(place)];
    return seek(trees[linked.index] ?? trees[0] ?? treeOf(record), linked);
  });
}

/** How many of `position`'s tiles the page gave in `moves`. */
function givenTiles(position: Snapshot, config: Config): number {
  // A record set by a script stands in for attributes that cannot be read.
  const start = orNull(() => startOf(config).position);
  return start && continues(position.record, start.record) ? start.moves.length : 0;
}

export function puzzleOfCollection({ id, record, plies, grade }: Puzzle): SetPuzzle {
  return { id, start: readPosition(record), info: { proven: true, plies, grade } };
}

function namedPuzzle(id: string, config: Config): SetPuzzle {
  const { rules } = emptyBoard(config);
  const puzzle =
    id === "daily"
      ? fromAttribute("rules", () => todaysPuzzle(rules))
      : fromAttribute("puzzle", () => findPuzzle(id));
  return puzzleOfCollection(puzzle);
}

export function authorsPuzzle(tree: GameTree): SetPuzzle {
  const { position: start } = treeSeek(tree, tree.puzzleTile);
  if (start.end)
    throw codedError("not-a-win", "the game is over, so there is no win to find", {
      text: start.record,
      isOver: true,
    });
  return { start, info: { proven: false, plies: null, grade: null, tree } };
}

/** The page's own puzzles, and then the collection's. */
export function configuredPuzzles(config: Config): SetPuzzle[] {
  const { moves, puzzle = "daily" } = config;
  const { rules } = emptyBoard(config);
  const trees = moves ? fromAttribute("moves", () => treesOf(moves, rules)) : [];
  const ids = puzzle.match(/[^\s,;]+/g) ?? [puzzle];
  const isBare = isPlainRecord(trees) && Object.keys(trees[0]?.study.tags ?? {}).length === 0;
  // One record without tags takes the place of one id, where anything more makes a set with it.
  const isReplaced =
    moves && (config.puzzle === undefined || (isBare && ids.length === 1 && puzzle !== "daily"));
  return [...trees.map(authorsPuzzle), ...(isReplaced ? [] : ids.map((id) => namedPuzzle(id, config)))];
}

function createMode(config: Config, given?: GameTree, replaced?: Match): Mode {
  const { mode, tile, closedUntil } = config;
  if (mode === "puzzle") {
    const [first, ...rest] = (given ? [authorsPuzzle(given)] : configuredPuzzles(config)) as [SetPuzzle];
    if (closedUntil !== null) {
      if (rest.length === 0) return new AnswerMode(first.start, first.info, closedUntil);
      throw codedError("bad-option", "a set takes no date", { attribute: "reveal", datedSet: true });
    }
    return rest.length > 0 ? new PuzzleSet([first, ...rest]) : new PuzzleMode(first.start, first.info);
  }
  const tree = given ?? startOf(config);
  const start = tree.position;
  if (mode === "diagram") return new Diagram(treeSeek(tree, tile ?? start.moves.length));
  if (mode !== "play") return new Replay(tree, { tile, variations: mode === "analysis" });
  return Match.start(start, { ...config, rules: start.rules }, givenTiles(start, config), replaced);
}

/** The mode that starts from `start`, or else from the attributes. The visitor may go back to `replaced`. */
export function openMode(config: Config, start?: Snapshot | GameTree, replaced?: Match): Mode {
  if (config.linkError && !start) throw config.linkError;
  const mode = createMode(config, start && "record" in start ? treeOf(start.record) : start, replaced);
  mode.hide = config.hide;
  return mode;
}

/**
 * The rules, as functions from one immutable snapshot to the next. No wasm object outlives a call,
 * so a board that leaves the page has nothing to free.
 */
import { compareGames, Game, readStudies } from "../../pkg/sinapsis.js";
import type { Cell, GameTree, Lines, Move, Snapshot, Study, StudyText } from "./values";

export {
  compareGames,
  listMoves,
  loneCellReadings,
  ruleLimits,
  ruleSetName,
  studyTexts,
  treeFind,
  treeOf,
  treePlay,
  treeSeek,
  treeSelect,
  treesOf,
} from "../../pkg/sinapsis.js";

export type MoveInput = { from?: Cell; to: Cell } | string;

function snapshotOf(game: Game, change?: (game: Game) => void): Snapshot {
  try {
    change?.(game);
    return game.snapshot();
  } finally {
    game.free();
  }
}

export function emptyPosition(rules?: string): Snapshot {
  return snapshotOf(new Game(rules));
}

export function readPosition(text: string, rules?: string): Snapshot {
  return snapshotOf(Game.parse(text, rules));
}

export function afterMove(position: Snapshot, move: MoveInput): Snapshot {
  return snapshotOf(Game.parse(position.record), (game) => game.play(move));
}

/** The same game when it held only `tiles` tiles. */
export function rewound(position: Snapshot, tiles: number): Snapshot {
  return snapshotOf(Game.parse(position.record), (game) => {
    for (let held = position.moves.length; held > tiles; held--) game.undo();
  });
}

/** Whether `record` is the game `earlier`, or comes from it by further moves. */
export function continues(record: string, earlier: string): boolean {
  const relation = compareGames(record, earlier);
  return relation === "same" || relation === "continues";
}

export function isSameGame(record: string, other: string): boolean {
  return compareGames(record, other) === "same";
}

/** Every move of a study as an object, which a large one makes dear. */
export const wholeStudy = ({ text }: StudyText): Study => readStudies(text)[0] as Study;

/** Whether a game's record says all that the text of these trees said. */
export function isPlainRecord([tree, ...others]: GameTree[]): boolean {
  return tree?.isRecord === true && others.length === 0;
}

export function legalMovesFrom(position: Snapshot, from: Cell | null): Move[] {
  return position.reach.filter((move) => move.from === from && move.obstacle === null);
}

/** The lengths of tile that would reach an empty cell, and that the player to move has run out of. */
export function lackingLines({ reach }: Snapshot): Lines[] {
  return [...new Set(reach.filter((move) => move.obstacle === "no-tile-left").map((move) => move.lines))];
}

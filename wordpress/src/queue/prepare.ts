/** Has the engine turn a puzzle into a weekly problem: its key, its reason, and the study that explains it. */
import { readAttributes, readWithLink } from "../../../www/element/attributes";
import { configuredPuzzles, puzzleOfCollection } from "../../../www/element/open-mode";
import { drawFrom, puzzlesOf } from "../../../www/engine/collection";
import { editNotes, editPromote, editText } from "../../../www/engine/editing";
import { codedError } from "../../../www/engine/errors";
import { afterMove, treeOf, treePlay, treeSeek } from "../../../www/engine/positions";
import { runSearch } from "../../../www/engine/searches";
import type { GameTree, Move } from "../../../www/engine/values";
import { isLink, readBoardLink } from "../../../www/links/board-link";
import type { Messages } from "../../../www/messages/messages";
import type { SetPuzzle } from "../../../www/play/puzzle-set";
import { solverAndRival } from "../../../www/play/why";
import { reasonsInWords } from "../../../www/view/reasons";
import { titleOf } from "../../../www/view/rule-picker";
import { moveText } from "../moves";
import { pastedAttributes } from "../pasted";
import type { Prepared } from "./route";

/** Every puzzle in a link, a study or a list of ids. It rejects with a coded error. */
export async function readPuzzles(text: string): Promise<SetPuzzle[]> {
  const attributes: Record<string, string> = pastedAttributes(text);
  const { config } = isLink(text)
    ? readWithLink(() => null, await readBoardLink(text))
    : readAttributes((name) => attributes[name]);
  if (!config.moves && !config.puzzle) throw codedError("link-no-board", "there is no puzzle");
  return configuredPuzzles(config);
}

/** Fewer than `count`, once the grade has no more whose fingerprints are not `used`. */
export function findPuzzles(rules: string, grade: number, count: number, used: Set<string>): SetPuzzle[] {
  const all = puzzlesOf(rules, grade);
  const shuffled = drawFrom(all, all.length).map(puzzleOfCollection);
  return shuffled.filter(({ start }) => !used.has(start.key)).slice(0, count);
}

/** The study with `line` as its main line from `start` on, and the key marked. */
function withLine(start: GameTree, line: Move[]): GameTree {
  let tree = line.reduce((own, move) => treePlay(own, move), start);
  while (tree.branchTile !== null) tree = editPromote(tree);
  tree = treeSeek(tree, start.position.moves.length + 1);
  return tree.notes.glyph.startsWith("!") ? tree : editNotes(tree, { glyph: "!" });
}

/** `messages` are in the visitors' language. It rejects with `not-a-win` unless every answer is proven right or wrong. */
export async function prepare({ start, info }: SetPuzzle, messages: Messages): Promise<Prepared> {
  const tree = treeSeek(info.tree ?? treeOf(start.record), start.moves.length);
  const event = tree.study.tags.Event ?? "";
  const rated = await runSearch({ kind: "analyse", record: start.record });
  const keys = rated.filter(({ result }) => result === "win");
  const unproven = rated.some(({ result }) => result === "unknown");
  if (unproven || keys.length === 0)
    throw codedError("not-a-win", "there is no key", { text: event || start.record, unproven });

  // The author's line stands if it wins.
  const own = tree.line.moves.slice(start.moves.length);
  const isOwnRight = keys.some((key) => own[0] && moveText(key) === moveText(own[0]));
  const known = isOwnRight ? own : [];
  const rest = await runSearch({ kind: "line", record: known.reduce(afterMove, start).record });
  const line = [...known, ...rest];
  const key = line[0] as Move;
  const why = await runSearch({ kind: "why", record: afterMove(start, key).record });
  return {
    title: event || (info.grade ? `${titleOf(start.rules)} · ${messages.puzzle.grade(info.grade)}` : ""),
    task: tree.notes.comment || tree.study.comment,
    position: start.record,
    fingerprint: start.key,
    moves: rated.map(moveText),
    keys: [...new Set([key, ...keys].map(moveText))],
    reason: reasonsInWords(why, solverAndRival(start), messages),
    study: editText([withLine(tree, line)]),
    tile: start.moves.length + 1,
  };
}

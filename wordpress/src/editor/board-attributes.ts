/** The board block's attributes, and what choosing and pasting do to them. */
import { fragmentIn, linkedMode, parseFragment } from "../../../www/links/fragment";
import { pastedAttributes } from "../pasted";

/** The element's attributes of these names. `moves` is percent-encoded; `includes/boards.php` says why. */
export type BoardAttributes = Record<"mode" | "rules" | "moves" | "puzzle" | "opponent" | "tile", string>;

export const KINDS = ["play", "daily", "puzzle", "diagram", "analysis"] as const;
export type Kind = (typeof KINDS)[number];

export const kindOf = ({ mode, puzzle }: Partial<BoardAttributes>): Kind =>
  mode === "puzzle" && puzzle === "daily" ? "daily" : (KINDS.find((kind) => kind === mode) ?? "analysis");

export const textOf = ({ moves, puzzle }: BoardAttributes): string =>
  decodeURIComponent(moves) || (puzzle === "daily" ? "" : puzzle);

/** What was pasted stays in the block, for a change of mind. */
export function withKind(
  { puzzle = "", tile }: Partial<BoardAttributes>,
  kind: Kind,
): Partial<BoardAttributes> {
  if (kind === "daily") return { mode: "puzzle", puzzle: kind };
  // An article's empty first board would make a poor diagram.
  return {
    mode: kind,
    puzzle: puzzle === "daily" ? "" : puzzle,
    ...(tile === "0" && kind === "diagram" && { tile: "" }),
  };
}

/** A link brings its mode and its place. Ids are puzzles, and a text with notes is read from its start. */
export function withText(
  { mode = "play", tile }: Partial<BoardAttributes>,
  text: string,
): Partial<BoardAttributes> {
  const { moves, puzzle } = pastedAttributes(text);
  const hasNotes = /^[^#]*[[{]/.test(text);
  const fragment = hasNotes ? undefined : fragmentIn(text);
  const pasted = { moves: encodeURIComponent(moves.replace(/\p{Cs}/gu, "\ufffd")), puzzle };
  if (fragment)
    return { ...pasted, mode: linkedMode(parseFragment(fragment)).replace("replay", "analysis"), tile: "" };
  const own = puzzle ? "puzzle" : mode === "play" && hasNotes ? "analysis" : mode;
  return { ...pasted, mode: own, ...(own === "analysis" && !tile && { tile: "0" }) };
}

/** What a volunteer pastes: a link, a study, a game's moves, or puzzles' ids. */

const PUZZLE_IDS = /^\s*([a-z]-(w-)?\d+[\s,;]*)+$/i;

export function pastedAttributes(text: string): { moves: string; puzzle: string } {
  return PUZZLE_IDS.test(text) ? { moves: "", puzzle: text } : { moves: text, puzzle: "" };
}

/** The failed puzzles whose day has come, one after another. */
import type { JSX } from "preact";
import { findPuzzle } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import { Redirect } from "../../ui/redirect";
import { useSite, useTranslation } from "../../ui/site";
import { PUZZLES, repeatAddress } from "./addresses";
import { duePuzzles } from "./due-puzzles";
import { PUZZLE_MESSAGES } from "./messages";
import { PuzzlePage } from "./puzzle-page";

export function RepeatPage({ id }: { id: string }): JSX.Element {
  const title = useTranslation(PUZZLE_MESSAGES).again;
  const due = duePuzzles(useSite().store).map((puzzle) => puzzle.id);
  const following = [...due.slice(due.indexOf(id) + 1), ...due].find((other) => other !== id);
  const next = following ? repeatAddress(following) : PUZZLES;
  const puzzle = orNull(() => findPuzzle(id));
  if (!puzzle) return <Redirect to={next} />;
  return <PuzzlePage puzzle={puzzle} series={{ title, isLast: !following, next: () => next }} />;
}

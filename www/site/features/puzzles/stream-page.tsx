/** The stream: one puzzle after another, at the player's rating, with the failed ones that are due. */
import type { JSX } from "preact";
import { findPuzzle } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import { chosenGame } from "../../model/chosen-game";
import { Redirect } from "../../ui/redirect";
import { useSite } from "../../ui/site";
import { streamAddress } from "./addresses";
import { duePuzzles } from "./due-puzzles";
import { PuzzlePage } from "./puzzle-page";
import { nextInStream } from "./stream";

interface StreamPageProps {
  id: string;
  rules?: string;
  /** Opens on the first puzzle that is due, in whichever game. */
  wantsDue: boolean;
}

export function StreamPage({ id, rules, wantsDue }: StreamPageProps): JSX.Element {
  const { store } = useSite();
  const puzzle = orNull(() => findPuzzle(id));
  if (puzzle) return <PuzzlePage puzzle={puzzle} />;
  const first = (wantsDue && duePuzzles(store)[0]) || nextInStream(store, chosenGame(store, rules));
  return <Redirect to={streamAddress(first.id)} />;
}

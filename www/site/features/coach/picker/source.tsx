/** What the sources of a set's puzzles share. */

import type { JSX } from "preact";
import { orNull } from "../../../../engine/errors";
import { chosenGame } from "../../../model/chosen-game";
import type { SetItem } from "../../../model/homework/kinds";
import { puzzleOf } from "../../../model/homework/set-link";
import { puzzlesAmong } from "../../../model/homework/tasks";
import { Icon } from "../../../ui/icon";
import { useLabels } from "../../../ui/messages";
import { useSite } from "../../../ui/site";

export interface SourceProps {
  taken: SetItem[];
  /** `choose` may throw a coded error. `note` is said beside how many were added. */
  onAdd(choose: () => SetItem[], note?: string): boolean;
}

export function AddButton({ onClick }: { onClick?(): void }): JSX.Element {
  return (
    <button type={onClick ? "button" : "submit"} onClick={onClick}>
      <Icon name="newGame" />
      {useLabels().add}
    </button>
  );
}

/** The game of the set's first puzzle, or else the coach's own. */
export function useLikelyRules(taken: SetItem[]): string {
  const [first] = puzzlesAmong(taken);
  return chosenGame(useSite().store, (first && orNull(() => puzzleOf(first))?.start.rules) ?? undefined);
}

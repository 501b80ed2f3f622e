import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../engine/values";
import { useSite } from "../site";
import type { Entry } from "../store/games";
import { HISTORY_MESSAGES } from "./messages";

/** Returns what writes the game as a study and hands the text over, unless the page has been left by then. */
export function useStudyText(
  entry: Entry,
  names: Record<Player, string>,
): (use: (text: string) => void) => void {
  const { notices } = useSite();
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return (use) =>
    void import("./game-study")
      .then(({ studyTextOf }) => studyTextOf(entry, names))
      .then(
        (text) => isShown.current && use(text),
        () => notices.show({ text: (language) => HISTORY_MESSAGES[language].unloaded }),
      );
}

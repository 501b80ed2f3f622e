/** The player's game: the control that changes it, and the answer that a page can give in their place. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TITLES } from "../../view/rule-picker";
import { chooseGame, chosenGame, isNamedGame } from "../model/chosen-game";
import { Choices } from "./fields";
import { useMessages, useSite } from "./site";

export function GameChoice({ onChange }: { onChange?(rules: string): void }): JSX.Element {
  const site = useSite();
  return (
    <Choices
      label={useMessages().settings.game}
      options={Object.entries(TITLES)}
      value={chosenGame(site.store)}
      onChange={(rules) => {
        chooseGame(site, rules);
        onChange?.(rules);
      }}
    />
  );
}

/** For a player who has chosen no game, the one that a coach or a friend has brought them to becomes theirs. */
export function useAsFirstChoice(rules: string | undefined): void {
  const site = useSite();
  useEffect(() => {
    const { rules: chosen, puzzleRules } = site.store.preferences;
    if (!chosen && !puzzleRules && isNamedGame(rules)) chooseGame(site, rules);
  }, [site, rules]);
}

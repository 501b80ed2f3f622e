/** Which game's puzzles are shown. */
import type { JSX } from "preact";
import { TITLES } from "../../../view/rule-picker";
import type { Store } from "../../model/store";
import { Choices } from "../../ui/fields";
import { useMessages, useSite } from "../../ui/site";

/** The game that an address asks for, else the one that was last chosen here, else the one being played. */
export function puzzleRules({ preferences }: Store, asked?: string): string {
  const names = [asked, preferences.puzzleRules, preferences.rules];
  return names.find((name) => name && Object.hasOwn(TITLES, name)) ?? "classic";
}

export function RulesChoice(): JSX.Element {
  const { store } = useSite();
  return (
    <Choices
      label={useMessages().settings.game}
      options={Object.entries(TITLES)}
      value={puzzleRules(store)}
      onChange={(name) => store.setPreferences({ puzzleRules: name })}
    />
  );
}

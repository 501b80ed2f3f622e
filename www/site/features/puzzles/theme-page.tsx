/** Practice in one theme. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Theme } from "../../../engine/collection";
import { puzzlesOfTheme } from "../../../engine/collection";
import { TITLES } from "../../../view/rule-picker";
import { chosenGame } from "../../model/chosen-game";
import type { Route } from "../../model/links/routes";
import { THEME_NAMES } from "../../ui/messages";
import { Redirect } from "../../ui/redirect";
import { useSite, useTranslation } from "../../ui/site";
import { THEME_LIST, themeAddress } from "./addresses";
import { PuzzlePage } from "./puzzle-page";
import { nextOfTheme } from "./themes";

export function ThemePage({
  theme,
  rules: asked,
  id,
}: {
  theme: Theme;
  rules?: string;
  id: string;
}): JSX.Element {
  const { store } = useSite();
  const title = useTranslation(THEME_NAMES)[theme];
  const [{ rules, puzzle }] = useState(() => {
    // Only one of the games has two hands.
    const games = [chosenGame(store, asked), ...Object.keys(TITLES)];
    const rules = games.find((name) => puzzlesOfTheme(name, theme).length > 0) ?? "classic";
    return { rules, puzzle: puzzlesOfTheme(rules, theme).find((other) => other.id === id) };
  });
  const next = (after?: string): Route => {
    const found = nextOfTheme(store, rules, theme, after);
    return found ? themeAddress(theme, rules, found.id) : THEME_LIST;
  };
  if (!puzzle) return <Redirect to={next(store.preferences.skipped)} />;
  return <PuzzlePage puzzle={puzzle} series={{ title, next: () => next(id) }} />;
}

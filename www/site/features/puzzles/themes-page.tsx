/** The themes, each with the player's progress, and the one that most needs practice. */

import type { JSX } from "preact";
import { puzzlesOfTheme, THEMES, type Theme } from "../../../engine/collection";
import { chosenGame } from "../../model/chosen-game";
import { toFragment } from "../../model/links/routes";
import { weakestTheme } from "../../model/progress/weakest-theme";
import { GameChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { THEME_NAMES } from "../../ui/messages";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { themeAddress } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import { PracticePage } from "./practice-page";

function ThemeRow({
  rules,
  theme,
  isWeakest,
}: {
  rules: string;
  theme: Theme;
  isWeakest: boolean;
}): JSX.Element | null {
  const { progress } = useSite().store;
  const [texts, names] = [useTranslation(PUZZLE_MESSAGES), useTranslation(THEME_NAMES)];
  const all = puzzlesOfTheme(rules, theme);
  const solved = all.filter(({ id }) => progress.isSolved(id)).length;
  if (all.length === 0) return null;
  return (
    <li>
      <a class={isWeakest ? "card row advised" : "card row"} href={toFragment(themeAddress(theme, rules))}>
        <span class="grow">
          <b>{names[theme]}</b> {isWeakest && <span class="note">{texts.weakest} </span>}
          <progress class="solved-share" value={solved} max={all.length} aria-hidden="true" />
        </span>
        <span class="note tally">
          {solved === all.length ? texts.allSolved : texts.count(solved, all.length)}
        </span>
        <Icon name={solved === all.length ? "done" : "next"} />
      </a>
    </li>
  );
}

export function ThemesPage(): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const rules = chosenGame(store);
  const weakest = weakestTheme(store, rules);
  const themes = [...new Set([weakest ?? THEMES[0], ...THEMES])];
  return (
    <PracticePage title={texts.themes} place={PLACES.themes}>
      <GameChoice />
      <ul class="list">
        {themes.map((theme) => (
          <ThemeRow key={theme} rules={rules} theme={theme} isWeakest={theme === weakest} />
        ))}
      </ul>
    </PracticePage>
  );
}

/** Draws puzzles by game, grade and theme. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawFrom, GRADES, puzzlesOf, THEMES, type Theme, themesOf } from "../../../../engine/collection";
import type { Option } from "../../../../view/fields";
import { TITLES } from "../../../../view/rule-picker";
import { chooseGame } from "../../../model/chosen-game";
import { Select } from "../../../ui/fields";
import { THEME_NAMES, useLabels } from "../../../ui/messages";
import { useMessages, useSite, useTranslation } from "../../../ui/site";
import { COACH_MESSAGES } from "../messages";

import { AddButton, type SourceProps, useLikelyRules } from "./source";

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20].map((count): Option => [String(count), String(count)]);

export function FromCollection({ taken, onAdd }: SourceProps): JSX.Element {
  const [texts, themeNames, messages] = [
    useTranslation(COACH_MESSAGES).picker,
    useTranslation(THEME_NAMES),
    useMessages(),
  ];
  const labels = useLabels();
  const [site, rules] = [useSite(), useLikelyRules(taken)];
  const [choice, setChoice] = useState({
    rules,
    grade: "1",
    theme: "",
    count: "5",
  });
  const field = (name: keyof typeof choice, label: string, options: Option[]): JSX.Element => (
    <Select
      label={label}
      options={options}
      value={choice[name]}
      onChange={(value) => {
        if (name === "rules") chooseGame(site, value);
        setChoice({ ...choice, [name]: value });
      }}
    />
  );
  const add = (): void => {
    const pool = puzzlesOf(choice.rules, Number(choice.grade)).filter(
      ({ id }) =>
        !taken.some(({ key }) => key === id) &&
        (!choice.theme || themesOf(id).includes(choice.theme as Theme)),
    );
    const drawn = drawFrom(pool, Number(choice.count)).map(({ id }) => ({ key: id }));
    onAdd(() => drawn, drawn.length < Number(choice.count) ? texts.noMore : "");
  };
  return (
    <div class="filters">
      {field("rules", messages.settings.game, Object.entries(TITLES))}
      {field(
        "grade",
        labels.grade,
        GRADES.map((grade) => [String(grade), `${grade} ★`]),
      )}
      {field("theme", labels.theme, [
        ["", labels.anyTheme],
        ...THEMES.map((theme): Option => [theme, themeNames[theme]]),
      ])}
      {field("count", texts.count, COUNTS)}
      <AddButton onClick={add} />
    </div>
  );
}

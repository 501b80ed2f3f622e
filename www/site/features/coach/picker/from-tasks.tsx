/** Takes a chapter of the course, or a win against the computer. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../../../engine/values";
import type { Option } from "../../../../view/fields";
import { TITLES } from "../../../../view/rule-picker";
import { chooseGame } from "../../../model/chosen-game";
import { allChaptersOf } from "../../../model/course/chapters";
import { chapterKey, winKey } from "../../../model/homework/tasks";
import { Select } from "../../../ui/fields";
import { useMessages, useSite, useTranslation } from "../../../ui/site";
import { useTaskName } from "../../../ui/task-name";
import { COACH_MESSAGES } from "../messages";

import { AddButton, type SourceProps, useLikelyRules } from "./source";

export function FromTasks({ taken, onAdd }: SourceProps): JSX.Element {
  const [texts, messages, nameOfTask] = [useTranslation(COACH_MESSAGES).picker, useMessages(), useTaskName()];
  const site = useSite();
  const [rules, setRules] = useState(useLikelyRules(taken));
  const [chosen, setChosen] = useState("");
  const options = [
    ...allChaptersOf(rules).map(
      (chapter): Option => [chapterKey(chapter), nameOfTask({ kind: "chapter", chapter })],
    ),
    ...LEVELS.map((level): Option => [winKey(rules, level), nameOfTask({ kind: "win", rules, level })]),
  ];
  const [key = ""] = options.find(([name]) => name === chosen) ?? options[0] ?? [];
  return (
    <>
      <Select
        label={messages.settings.game}
        options={Object.entries(TITLES)}
        value={rules}
        onChange={(value) => {
          chooseGame(site, value);
          setRules(value);
        }}
      />
      <Select label={texts.task} options={options} value={key} onChange={setChosen} />
      <AddButton onClick={() => onAdd(() => [{ key }])} />
    </>
  );
}

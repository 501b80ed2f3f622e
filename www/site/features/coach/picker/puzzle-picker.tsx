/** Adds puzzles and tasks to a set from the source that is chosen, and says what came of it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asCodedError } from "../../../../engine/errors";
import type { SetItem } from "../../../model/homework/kinds";
import { Choices } from "../../../ui/fields";
import { useErrorText } from "../../../ui/share/error-text";
import { useTranslation } from "../../../ui/site";
import { COACH_MESSAGES } from "../messages";

import { FromCollection } from "./from-collection";
import { FromIds } from "./from-ids";
import { FromStudies } from "./from-studies";
import { FromTasks } from "./from-tasks";

const SOURCES = { collection: FromCollection, ids: FromIds, studies: FromStudies, tasks: FromTasks };

interface PuzzlePickerProps {
  taken: SetItem[];
  /** Returns how many were new. It throws a coded error, and adds none, past the limit. */
  onAdd(items: SetItem[]): number;
}

export function PuzzlePicker({ taken, onAdd }: PuzzlePickerProps): JSX.Element {
  const [texts, describe] = [useTranslation(COACH_MESSAGES).picker, useErrorText()];
  const [source, setSource] = useState<keyof typeof SOURCES>("collection");
  const [said, setSaid] = useState({ news: "", problem: "" });
  const add = (choose: () => SetItem[], note = ""): boolean => {
    try {
      const items = choose();
      const added = onAdd(items);
      const parts = [
        added > 0 && (source === "tasks" ? texts.taskAdded : texts.added(added)),
        added < items.length && texts.already,
        note,
      ];
      setSaid({ news: parts.filter(Boolean).join(" "), problem: "" });
      return true;
    } catch (error) {
      setSaid({ news: "", problem: describe(asCodedError(error)) });
      return false;
    }
  };
  const choose = (name: string): void => {
    setSource(name as keyof typeof SOURCES);
    setSaid({ news: "", problem: "" });
  };
  const Source = SOURCES[source];
  return (
    <div class="picker">
      <Choices label={texts.title} options={Object.entries(texts.sources)} value={source} onChange={choose} />
      <Source taken={taken} onAdd={add} />
      <p class="verdict" role="status">
        {said.news}
      </p>
      <p class="problem" role="alert">
        {said.problem}
      </p>
    </div>
  );
}

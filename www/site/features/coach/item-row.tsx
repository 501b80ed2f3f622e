/** One puzzle or task in the list of a set. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { themesOf } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import { titleOf } from "../../../view/rule-picker";
import type { SetItem } from "../../model/homework/kinds";
import { puzzleOf } from "../../model/homework/set-link";
import { parseTask } from "../../model/homework/tasks";
import { nameOf } from "../../model/studies/study-facts";
import { Icon } from "../../ui/icon";
import { IconButton } from "../../ui/icon-button";
import { THEME_NAMES, useLabels } from "../../ui/messages";
import { useMessages, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { TASK_ICONS, useTaskName } from "../../ui/task-name";
import { COACH_MESSAGES } from "./messages";

interface ItemRowProps {
  item: SetItem;
  index: number;
  /** Among the puzzles. */
  number: number | null;
  isLast: boolean;
  onMove(index: number): void;
  onRemove(name: string): void;
}

export function ItemRow({ item, index, number, isLast, onMove, onRemove }: ItemRowProps): JSX.Element {
  const [texts, themeNames, messages] = [
    useTranslation(COACH_MESSAGES).set,
    useTranslation(THEME_NAMES),
    useMessages(),
  ];
  const [labels, task, nameOfTask] = [useLabels(), parseTask(item.key), useTaskName()];
  const { puzzle, picture } = useMemo(() => {
    const read = orNull(() => puzzleOf(item));
    return {
      puzzle: read,
      picture: read ? <StillBoard position={read.start} isPuzzle /> : <span class="picture" />,
    };
  }, [item.key, item.study]);
  const { tree, grade } = puzzle?.info ?? {};
  const name = task
    ? nameOfTask(task)
    : `${number}. ${puzzle?.id ?? ((tree && nameOf(tree.study)) || texts.own)}`;
  const details = task
    ? [titleOf(task.kind === "win" ? task.rules : task.chapter.rules)]
    : puzzle && [titleOf(puzzle.start.rules), ...themesOf(item.key).map((theme) => themeNames[theme])];
  return (
    <li class="card set-item">
      {task ? <Icon name={TASK_ICONS[task.kind]} /> : picture}
      <span class="grow">
        <b>{name}</b>
        {grade && (
          <span class="grade" role="img" aria-label={messages.puzzle.grade(grade)}>
            {"★".repeat(grade)}
          </span>
        )}
        <span class="note">{details?.join(" · ") ?? texts.elsewhere}</span>
      </span>
      <IconButton
        icon="up"
        label={labels.moveUp}
        subject={name}
        isDisabled={index === 0}
        onClick={() => onMove(index - 1)}
      />
      <IconButton
        icon="down"
        label={labels.moveDown}
        subject={name}
        isDisabled={isLast}
        onClick={() => onMove(index + 1)}
      />
      <IconButton icon="close" label={labels.remove} subject={name} onClick={() => onRemove(name)} />
    </li>
  );
}

/** One puzzle in the list of a set. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { themesOf } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import { titleOf } from "../../../view/rule-picker";
import type { SetItem } from "../../model/homework/kinds";
import { puzzleOf } from "../../model/homework/set-link";
import { nameOf } from "../../model/studies/study-facts";
import { IconButton } from "../../ui/icon-button";
import { THEME_NAMES, useLabels } from "../../ui/messages";
import { useMessages, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { COACH_MESSAGES } from "./messages";

interface ItemRowProps {
  item: SetItem;
  index: number;
  isLast: boolean;
  onMove(index: number): void;
  onRemove(): void;
}

export function ItemRow({ item, index, isLast, onMove, onRemove }: ItemRowProps): JSX.Element {
  const [texts, themeNames, messages] = [
    useTranslation(COACH_MESSAGES).set,
    useTranslation(THEME_NAMES),
    useMessages(),
  ];
  const labels = useLabels();
  const { puzzle, picture } = useMemo(() => {
    const read = orNull(() => puzzleOf(item));
    return {
      puzzle: read,
      picture: read ? <StillBoard position={read.start} isPuzzle /> : <span class="picture" />,
    };
  }, [item.key, item.study]);
  const { tree, grade } = puzzle?.info ?? {};
  const name = `${index + 1}. ${puzzle?.id ?? ((tree && nameOf(tree.study)) || texts.own)}`;
  const details = puzzle && [
    titleOf(puzzle.start.rules),
    ...themesOf(item.key)
      .slice(0, 1)
      .map((theme) => themeNames[theme]),
  ];
  return (
    <li class="card set-item">
      {picture}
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
      <IconButton icon="close" label={labels.remove} subject={name} onClick={onRemove} />
    </li>
  );
}

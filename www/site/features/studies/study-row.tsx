/** One study in the list. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import { toFragment } from "../../model/links/routes";
import type { StoredStudy } from "../../model/studies/studies";
import { coverOf, nameOf, playerNamesOf } from "../../model/studies/study-facts";
import { gameTitle } from "../../ui/game-title";
import type { IconName } from "../../ui/icon";
import { IconButton } from "../../ui/icon-button";
import { SHARE_TITLE, useLabels } from "../../ui/messages";
import { useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { STUDIES_MESSAGES } from "./messages";

interface StudyRowProps {
  study: StoredStudy;
  date: string;
  onDuplicate(): void;
  onRemove(name: string): void;
}

function detailsOf(first: GameTree, count: number, texts: ReturnType<typeof STUDIES_MESSAGES>): string {
  const { moves } = first.line;
  const players = nameOf(first.study) === playerNamesOf(first.study) ? "" : playerNamesOf(first.study);
  const kind =
    count > 1
      ? texts.set(count)
      : first.position.isComposed
        ? texts.problem
        : players || texts.game(moves.length);
  return `${kind} · ${gameTitle(first.line)}`;
}

export function StudyRow({ study, date, onDuplicate, onRemove }: StudyRowProps): JSX.Element {
  const { router } = useSite();
  const [texts, share] = [useTranslation(STUDIES_MESSAGES), useTranslation(SHARE_TITLE)];
  const labels = useLabels();
  const { first, count, picture } = useMemo(() => {
    const trees = orNull(() => treesOf(study.text)) ?? [];
    const cover = trees[0] && coverOf(trees[0]);
    const picture = cover ? <StillBoard position={cover.position} notes={cover} /> : <span class="picture" />;
    return { first: trees[0], count: trees.length, picture };
  }, [study.text]);
  const name = first ? nameOf(first.study) || labels.untitledStudy : texts.unreadable;
  const action = (icon: IconName, label: string, onClick: () => void): JSX.Element => (
    <IconButton icon={icon} label={label} subject={name} onClick={onClick} />
  );
  return (
    <li class="card study">
      <a href={toFragment({ page: "editor", id: study.id })}>
        {picture}
        <span class="grow">
          <b>{name}</b> <span class="note">{first && detailsOf(first, count, texts)}</span>{" "}
          <span class="note date">{date}</span>
        </span>
      </a>
      <div class="actions">
        {action("share", share, () => router.openDialog(study.id))}
        {action("copy", texts.duplicate, onDuplicate)}
        {action("remove", labels.delete, () => onRemove(name))}
      </div>
    </li>
  );
}

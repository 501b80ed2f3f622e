/** A set that has tasks: what there is to do in it, and how much is done. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasAids } from "../../../links/packed-set";
import { PupilLinks } from "../../model/classroom/pupil-links";
import { isFinished } from "../../model/homework/answers";
import type { LinkedSet } from "../../model/homework/set-link";
import { parseTask, puzzlesAmong, recordTasks, taskRoute } from "../../model/homework/tasks";
import { answersToSet, listingOf, workTable } from "../../model/homework/work";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import type { IconName } from "../../ui/icon";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { TASK_ICONS, useTaskName } from "../../ui/task-name";
import { useStyles } from "../../ui/use-styles";
import { Delivery } from "./delivery";
import { SET_MESSAGES } from "./messages";
import css from "./set.css?inline";
import { SetDialogs } from "./set-dialogs";

function Part({
  to,
  icon,
  title,
  note,
  isDone,
}: {
  to: Route;
  icon: IconName;
  title: string;
  note: string;
  isDone: boolean;
}): JSX.Element {
  const { partDone } = useTranslation(SET_MESSAGES);
  return (
    <li>
      <a class="card row homework-part" href={toFragment(to)} data-done={isDone || undefined}>
        <Icon name={icon} />
        <span class="grow">
          <b>{title}</b> <span class="note">{isDone ? partDone : note}</span>
        </span>
        <Icon name={isDone ? "done" : "next"} />
      </a>
    </li>
  );
}

export function HomeworkPage({ set, packed }: { set: LinkedSet; packed: string }): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const [texts, nameOfTask] = [useTranslation(SET_MESSAGES), useTaskName()];
  useLayoutEffect(() => {
    const [table, listed] = [workTable(store), listingOf(set, toFragment({ set: packed }))];
    const work = table.get(set.id) ?? { answers: {}, changed: Date.now() };
    table.put(set.id, { ...work, set: listed, began: work.began ?? Date.now() });
  }, []);
  useLayoutEffect(() => recordTasks(store, store.player), [store.database.changes.value]);
  const answers = answersToSet(store, set);
  const puzzles = puzzlesAmong(set.items);
  const solved = puzzles.filter(({ key }) => isFinished(answers[key])).length;
  const parts = set.items.map(({ key }) => {
    const task = parseTask(key);
    if (!task)
      return (
        key === puzzles[0]?.key && (
          <Part
            key={key}
            to={{ set: packed, part: "puzzles" }}
            icon="puzzles"
            title={texts.title}
            note={texts.count(solved, puzzles.length)}
            isDone={solved === puzzles.length}
          />
        )
      );
    const note = task.kind === "chapter" ? texts.chapterNote : hasAids(set) ? "" : texts.winNote;
    return (
      <Part
        key={key}
        to={taskRoute(task, store.course, hasAids(set))}
        icon={TASK_ICONS[task.kind]}
        title={nameOfTask(task)}
        note={note}
        isDone={isFinished(answers[key])}
      />
    );
  });
  const isAllDone = set.items.every(({ key }) => isFinished(answers[key]));
  return (
    <Page title={set.title || texts.homework} section="puzzles">
      <ul class="list">{parts}</ul>
      {PupilLinks.of(store).delivers(set.id) ? (
        <Delivery />
      ) : (
        <button
          type="button"
          class={isAllDone ? "primary" : undefined}
          onClick={() => router.openDialog("hand-in")}
        >
          {texts.handIn}
        </button>
      )}
      <SetDialogs set={set} packed={packed} />
    </Page>
  );
}

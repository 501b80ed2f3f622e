/** What a pupil's class has for them, above the first screen's board: a tournament, or else the week's work. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listAssignments } from "../../model/classroom/memberships";
import { PupilLinks } from "../../model/classroom/pupil-links";
import { isFinished } from "../../model/homework/answers";
import { recordTasks } from "../../model/homework/tasks";
import { workTable } from "../../model/homework/work";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import type { IconName } from "../../ui/icon";
import { Icon } from "../../ui/icon";
import { useSite, useTranslation } from "../../ui/site";
import { SET_MESSAGES } from "./messages";

function Strip({
  to,
  icon,
  title,
  note,
}: {
  to: Route;
  icon: IconName;
  title: string;
  note: string;
}): JSX.Element {
  return (
    <a class="card row strip this-week" href={toFragment(to)}>
      <Icon name={icon} />
      <b>{title}</b> <span class="note">{note}</span>
      <Icon name="next" />
    </a>
  );
}

/** `otherwise` shows when the class has nothing left for them. */
export function ThisWeek({ otherwise }: { otherwise: JSX.Element | null }): JSX.Element | null {
  const { store } = useSite();
  const [texts, links] = [useTranslation(SET_MESSAGES), PupilLinks.of(store)];
  useLayoutEffect(() => recordTasks(store, store.player), [store.database.changes.value]);
  const [[id], [newest]] = [links.openEvents(), listAssignments(store)];
  if (id)
    return (
      <Strip to={{ page: "event", id }} icon="championship" title={texts.tournament} note={texts.enter} />
    );
  if (links.isCutOff) return <Strip to={{ page: "join" }} icon="people" title={texts.joinAgain} note="" />;
  if (!newest) return otherwise;
  const { answers = {} } = workTable(store).get(newest.id) ?? {};
  const done = newest.keys.filter((key) => isFinished(answers[key])).length;
  const isDone = done === newest.keys.length;
  if (isDone && otherwise) return otherwise;
  return (
    <Strip
      to={{ set: newest.link }}
      icon={isDone ? "done" : "coach"}
      title={newest.title || texts.homework}
      note={isDone ? texts.partDone : texts.count(done, newest.keys.length)}
    />
  );
}

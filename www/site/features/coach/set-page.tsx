/** One set: its puzzles, its link and its results. */

import type { JSX } from "preact";
import type { SetItem } from "../../model/homework/kinds";
import { getSet, setTable } from "../../model/homework/sets";
import { parseTask } from "../../model/homework/tasks";
import { classTable } from "../../model/rosters/classes";
import { Collisions } from "../../ui/collisions";
import { COACH_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink, Tabs } from "../../ui/tabs";
import { useTaskName } from "../../ui/task-name";
import { useStyles } from "../../ui/use-styles";
import { COACH_HOME, coachAddress, type SetView } from "./addresses";
import css from "./coach.css?inline";
import { LinkView } from "./link-view";
import marksCss from "./marks.css?inline";
import { COACH_MESSAGES } from "./messages";
import { PuzzlesView } from "./puzzles-view";
import { ResultsView } from "./results-view";

const VIEWS = { puzzles: PuzzlesView, link: LinkView, results: ResultsView };

export function SetPage({ id, view }: { id: string; view: SetView }): JSX.Element {
  useStyles(css + marksCss);
  const texts = useTranslation(COACH_MESSAGES).set;
  const { database } = useSite().store;
  const set = getSet(database, id);
  const nameOfTask = useTaskName();
  const nameOf = ({ key, study }: SetItem): string => {
    const task = parseTask(key);
    return task ? nameOfTask(task) : study ? texts.own : key;
  };
  const describe = (field: string, value: unknown): string | undefined => {
    if (field === "classId") return classTable(database).get(String(value))?.title ?? "";
    if (!Array.isArray(value)) return field === "title" ? String(value) : undefined;
    return (value as SetItem[]).map(nameOf).join(", ");
  };
  const [title, View] = [set.title || texts.untitled, VIEWS[view]];
  const [owner, entry] = [
    set.given ? classTable(database).get(set.classId ?? "") : null,
    useTranslation(COACH_ENTRY),
  ];
  return (
    <Page title={title} section="more" place={PLACES.coach}>
      <BackLink
        to={owner ? coachAddress("season", set.classId ?? "") : COACH_HOME}
        label={owner?.title || entry.title}
      />
      <Tabs label={title} tabs={texts.tabs} current={view} addressOf={(name) => coachAddress(name, id)} />
      <Collisions table={setTable(database)} id={id} describe={describe} />
      <View id={id} set={set} />
    </Page>
  );
}

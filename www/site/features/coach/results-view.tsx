/** How a class did in a set. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { StoredSet } from "../../model/homework/kinds";
import { type Marks, marksOf } from "../../model/homework/marks";
import { toFragment } from "../../model/links/routes";
import { fileNameFrom } from "../../model/text";
import { AnswerKey, useAnswerText } from "../../ui/answer-mark";
import { PrintLink } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { ShowMoreButton, useShownRows } from "../../ui/show-more";
import { useSite, useTranslation } from "../../ui/site";
import { ExportButtons } from "../../ui/table-export";
import { useTaskName } from "../../ui/task-name";
import { coachAddress, wrongMovesAddress } from "./addresses";
import { ChildDialog } from "./child-dialog";
import { ClassChoice } from "./class-choice";
import { Inbox } from "./inbox";
import { marksAsRows } from "./marks-csv";
import { MarksTable } from "./marks-table";
import { COACH_MESSAGES } from "./messages";

/** With more, the table says who they are. */
const MAX_NAMED = 12;
/** The table grows by so many marks at a time, and by a whole class at least. */
const [CELLS, MIN_ROWS] = [2000, 35];

export function useMarks(id: string): Marks {
  const { store } = useSite();
  return useMemo(() => marksOf(store, id), [id, store.database.changes.value]);
}

export function Summary({ marks: { rows } }: { marks: Marks }): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES).results;
  const pupils = rows.filter(({ standing }) => standing === "pupil");
  const missing = pupils.filter(({ answers }) => !answers).map(({ name }) => name);
  const list = new Intl.ListFormat(useSite().language.value);
  const isNamed = missing.length > 0 && missing.length <= MAX_NAMED;
  return (
    <p>
      <b>{texts.handedIn(pupils.length - missing.length, pupils.length)}</b>{" "}
      {isNamed && texts.missing(list.format(missing))}
    </p>
  );
}

export function ResultsView({ id, set }: { id: string; set: StoredSet }): JSX.Element {
  const { router } = useSite();
  const [all, describe] = [useTranslation(COACH_MESSAGES), useAnswerText()];
  const { results: texts } = all;
  const [marks, nameOfTask] = [useMarks(id), useTaskName()];
  const hardest = marks.columns[marks.hardest ?? -1];
  const shown = marks.rows.find(({ handIns }) => handIns.some((handIn) => handIn.id === router.dialog));
  const onChild = (child: string): void => router.openDialog(child);
  const { rows, showMore } = useShownRows(
    "marks",
    Math.max(MIN_ROWS, Math.floor(CELLS / (marks.columns.length + 1))),
  );
  const table = useMemo(
    () => <MarksTable marks={marks} rows={marks.rows.slice(0, rows)} links={{ id, onChild }} />,
    [marks, rows],
  );
  return (
    <>
      <div class="halves results-source">
        <Inbox />
        <ClassChoice id={id} set={set} />
      </div>
      <section>
        {marks.rows.length === 0 ? <p>{texts.empty}</p> : <Summary marks={marks} />}
        {marks.rows
          .filter(({ standing }) => standing === "unknown")
          .map(({ id: child, name }) => (
            <button key={child} type="button" class="card row" onClick={() => onChild(child)}>
              <Icon name="person" />
              <span class="grow wrapped">
                <b>{texts.unknown(name)}</b> <span class="note">{texts.unknownNote}</span>
              </span>
              <Icon name="next" />
            </button>
          ))}
        {hardest && (
          <a class="card row" href={toFragment(wrongMovesAddress(id, hardest.item.key))}>
            <Icon name="showWhy" />
            <span class="grow">
              <b>{texts.hardest(hardest.number ?? 0)}</b>{" "}
              <span class="note">{texts.struggled(hardest.struggled)}</span>
            </span>
            <Icon name="next" />
          </a>
        )}
        {marks.rows.length > 0 && (
          <>
            <div class="table-scroll">{table}</div>
            {marks.rows.length > rows && <ShowMoreButton onClick={showMore} />}
            <AnswerKey />
            <div class="pills">
              <PrintLink to={coachAddress("table", id)} />
              <ExportButtons
                name={fileNameFrom(set.title, all.set.untitled)}
                rows={() => marksAsRows(marks, texts, describe, nameOfTask)}
              />
            </div>
          </>
        )}
        <p class="note">{all.ownReport}</p>
      </section>
      {shown && <ChildDialog id={id} marks={marks} row={shown} />}
    </>
  );
}

/** The table of a set, on paper. */
import type { JSX } from "preact";
import { getSet } from "../../model/homework/sets";
import { classTable } from "../../model/rosters/classes";
import { AnswerKey } from "../../ui/answer-mark";
import { Page } from "../../ui/page";
import { inPages, Paper, Sheets } from "../../ui/paper/paper";
import { PrintButton } from "../../ui/paper/print-button";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { useDates } from "../../ui/use-dates";
import { coachAddress } from "./addresses";
import css from "./marks.css?inline";
import { MarksTable } from "./marks-table";
import { COACH_MESSAGES } from "./messages";
import { Summary, useMarks } from "./results-view";

/** As many as fit beside the names. */
const PUZZLES_PER_TABLE = 20;

export function TablePrintPage({ id }: { id: string }): JSX.Element {
  const { database } = useSite().store;
  const texts = useTranslation(COACH_MESSAGES);
  const [set, marks] = [getSet(database, id), useMarks(id)];
  const title = set.title || texts.set.untitled;
  const note = [
    classTable(database).get(set.classId ?? "")?.title,
    useDates({ dateStyle: "medium" }).format(),
  ];
  return (
    <Page title={title} section="more" place={PLACES.print} layout="wide">
      <BackLink to={coachAddress("results", id)} label={texts.set.tabs.results} />
      <div class="form">
        <PrintButton isReady={marks.columns.length > 0} />
      </div>
      <Sheets css={css}>
        {inPages(marks.columns, PUZZLES_PER_TABLE).map((columns, i) => (
          <Paper key={i} title={title} note={note.filter(Boolean).join(" · ")} isFlowing>
            <Summary marks={marks} />
            {marks.hardest !== null && (
              <p>{texts.results.hardest(marks.columns[marks.hardest]?.number ?? 0)}</p>
            )}
            <MarksTable marks={marks} columns={columns} />
            <AnswerKey />
            <p class="note">{texts.ownReport}</p>
          </Paper>
        ))}
      </Sheets>
    </Page>
  );
}

/** A player's games: results by level, games to resume and games to review. */

import type { JSX } from "preact";
import type { Entry } from "../../model/games/games";
import { firstEndings } from "../../model/games/results";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { ShowMoreButton, useShownRows } from "../../ui/show-more";
import { useSite, useTranslation } from "../../ui/site";
import { useDates } from "../../ui/use-dates";
import { useStyles } from "../../ui/use-styles";
import { GameRow } from "./game-row";
import css from "./history.css?inline";
import { HISTORY_MESSAGES } from "./messages";
import { NamesDialog } from "./names-dialog";
import { ResultsTable } from "./results-table";

const BATCH = 20;

function GameList({
  name,
  entries,
}: {
  name: "unfinished" | "finished";
  entries: Entry[];
}): JSX.Element | null {
  const texts = useTranslation(HISTORY_MESSAGES);
  const { rows, list, showMore } = useShownRows(name, BATCH);
  const dates = useDates();
  const counted = new Set(firstEndings(entries));
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{texts[name]}</h2>
      <ul class="list" ref={list}>
        {entries.slice(0, rows).map((entry) => (
          <GameRow
            key={entry.id}
            entry={entry}
            dates={dates}
            isReplayed={entry.result !== null && !counted.has(entry)}
          />
        ))}
      </ul>
      {rows < entries.length && <ShowMoreButton onClick={showMore} />}
    </section>
  );
}

export function HistoryPage(): JSX.Element {
  const texts = useTranslation(HISTORY_MESSAGES);
  useStyles(css);
  const entries = useSite().store.games.list();
  return (
    <Page title={texts.title} section="more" place={PLACES.history}>
      {entries.length === 0 && <p class="note">{texts.empty}</p>}
      <ResultsTable />
      <GameList name="unfinished" entries={entries.filter(({ result }) => !result)} />
      <GameList name="finished" entries={entries.filter(({ result }) => result)} />
      <NamesDialog />
    </Page>
  );
}

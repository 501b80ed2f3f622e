/** A player's games: results by level, games to resume and games to review. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSite, useTranslation } from "../site";
import type { Entry } from "../store/games";
import { Page } from "../ui/page";
import { useDates } from "../ui/use-dates";
import { useStyles } from "../ui/use-styles";
import { GameRow } from "./game-row";
import css from "./history.css";
import { HISTORY_MESSAGES } from "./messages";
import { NamesDialog } from "./names-dialog";
import { ResultsTable } from "./results-table";

const BATCH = 20;

/** Only a batch at a time is put on the page. How many are shown is kept in the browser's history entry. */
function GameList({
  name,
  entries,
}: {
  name: "unfinished" | "finished";
  entries: Entry[];
}): JSX.Element | null {
  const { router } = useSite();
  const texts = useTranslation(HISTORY_MESSAGES);
  const [rows, setRows] = useState(router.state.rows?.[name] ?? BATCH);
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef(-1);
  useLayoutEffect(() => list.current?.children[firstNew.current]?.querySelector("button")?.focus(), [rows]);
  if (entries.length === 0) return null;
  const dates = useDates();
  const showMore = (): void => {
    firstNew.current = rows;
    router.remember({ rows: { ...router.state.rows, [name]: rows + BATCH } });
    setRows(rows + BATCH);
  };
  return (
    <section>
      <h2>{texts[name]}</h2>
      <ul class="list" ref={list}>
        {entries.slice(0, rows).map((entry) => (
          <GameRow key={entry.id} entry={entry} dates={dates} />
        ))}
      </ul>
      {rows < entries.length && (
        <button type="button" onClick={showMore}>
          {texts.more}
        </button>
      )}
    </section>
  );
}

export function HistoryPage(): JSX.Element {
  const texts = useTranslation(HISTORY_MESSAGES);
  useStyles(css);
  const entries = useSite().store.games.list();
  return (
    <Page title={texts.title} section="more">
      {entries.length === 0 && <p class="note">{texts.empty}</p>}
      <ResultsTable entries={entries} />
      <GameList name="unfinished" entries={entries.filter(({ result }) => !result)} />
      <GameList name="finished" entries={entries.filter(({ result }) => result)} />
      <NamesDialog />
    </Page>
  );
}

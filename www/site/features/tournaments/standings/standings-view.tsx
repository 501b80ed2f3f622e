/** The standings, the cross table or the bracket, and their exports. */

import type { JSX } from "preact";
import { toFragment } from "../../../model/links/routes";
import { fileNameFrom } from "../../../model/text";
import { PrintLink } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { download } from "../../../ui/download";
import { Icon } from "../../../ui/icon";
import { CopyField } from "../../../ui/share/copy-field";
import { ShowMoreButton, useShownRows } from "../../../ui/show-more";
import { useSite, useTranslation } from "../../../ui/site";
import { ExportButtons } from "../../../ui/table-export";
import { useStyles } from "../../../ui/use-styles";
import { sheetAddress } from "../addresses";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES, progressOf } from "../messages";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import { standingsAsRows, toHtml } from "./rows";
import css from "./standings.css?inline";
import { FigureNotes, StandingsTable } from "./standings-table";

const BATCH = 64;

function Scrolling({ label, children }: { label: string; children: JSX.Element }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function StandingsView({ desk, state }: DeskProps): JSX.Element {
  useStyles(css);
  const { router, language } = useSite();
  const all = useTranslation(DESK_MESSAGES);
  const { standings: texts, cross } = all;
  const [title, progress] = [state.title || all.untitled, progressOf(state, all)];
  const fileName = fileNameFrom(title, all.untitled);
  const rows = (): (string | number)[][] => standingsAsRows(state, all);
  const markup = router.dialog === "html" && toHtml(`${title} · ${progress}`, rows(), language.value);
  const { rows: shown, showMore } = useShownRows("standings", BATCH);
  const more = state.standings.length > shown && <ShowMoreButton onClick={showMore} />;
  const isKnockout = state.system === "knockout";
  return (
    <div class={isKnockout ? "form results" : "halves results"}>
      {isKnockout && (
        <section>
          <h2>{texts.bracket}</h2>
          <Scrolling label={texts.bracket}>
            <Bracket state={state} />
          </Scrolling>
        </section>
      )}
      <section>
        <h2>{progress}</h2>
        <Scrolling label={progress}>
          <StandingsTable state={state} rows={shown} />
        </Scrolling>
        {more}
        <div class="pills">
          <PrintLink to={sheetAddress(desk.id, "standings")} />
          <ExportButtons name={fileName} rows={rows} />
          <button type="button" onClick={() => router.openDialog("html")}>
            <Icon name="clubs" />
            HTML
          </button>
          <a class="call" href={toFragment(sheetAddress(desk.id, "podium"))}>
            <Icon name="championship" />
            {texts.diplomas}
          </a>
        </div>
        <FigureNotes state={state} />
      </section>
      {!isKnockout && state.rounds.length > 0 && (
        <section>
          <h2>{cross.title}</h2>
          <Scrolling label={cross.title}>
            <CrossTable state={state} rows={shown} />
          </Scrolling>
          {more}
          <p class="note">{cross.key}</p>
        </section>
      )}
      {markup && (
        <Dialog title={texts.forSite}>
          <p>{texts.paste}</p>
          <CopyField label="HTML" text={markup} rows={8} isPrimary />
          <button
            type="button"
            onClick={() =>
              download(`${fileName}.html`, new Blob([`<!doctype html>\n${markup}\n`], { type: "text/html" }))
            }
          >
            <Icon name="download" />
            {texts.saveHtml}
          </button>
        </Dialog>
      )}
    </div>
  );
}

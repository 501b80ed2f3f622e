/** Which of the coach's pages an address names. */

import type { JSX } from "preact";
import * as v from "valibot";
import { loadTournaments } from "../../../engine/tournaments";
import { handInTable, loadHandIns } from "../../model/homework/sets";
import type { PageRoute } from "../../model/links/routes";
import { LINKED_ID } from "../../model/people/kinds";
import type { Store } from "../../model/store";
import { CardsPage } from "./cards-page";
import { ClassPage } from "./class-page";
import { CoachHome } from "./home-page";
import { PupilPage, ReportPage } from "./season/pupil-pages";
import { SetPage } from "./set-page";
import { TablePrintPage } from "./table-print-page";
import { WrongMovesPage } from "./wrong-moves-page";

/** `backup` says when the coach's work was last copied, and `tools` leads to what a club uses too. */
export async function coachPage(
  { database }: Store,
  { show, id, key = "" }: PageRoute<"coach">,
  backup: JSX.Element,
  tools: JSX.Element,
): Promise<JSX.Element> {
  if (!v.is(LINKED_ID, id)) return <CoachHome backup={backup} tools={tools} />;
  if (show === "season" || show === "pupil" || show === "report")
    await Promise.all([loadTournaments(), loadHandIns(database, id).catch(() => {})]);
  if (show === "season" || show === "weeks" || show === "class" || show === "server")
    return <ClassPage id={id} view={show} />;
  if (show === "pupil") return <PupilPage id={id} pupilId={key} />;
  if (show === "report") return <ReportPage id={id} pupilId={key} />;
  if (show === "cards") return <CardsPage id={id} />;
  // Storage that cannot be read holds no hand-in.
  await handInTable(database, id)
    .load()
    .catch(() => {});
  if (show === "table") return <TablePrintPage id={id} />;
  if (show === "mistake") return <WrongMovesPage id={id} puzzleKey={key} />;
  return <SetPage id={id} view={show || "puzzles"} />;
}

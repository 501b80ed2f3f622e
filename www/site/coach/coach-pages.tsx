/** Which of the coach's pages an address names. */
import type { JSX } from "preact";
import type { Params } from "../links";
import { ClassPage } from "./class-page";
import { CoachHome } from "./home-page";
import { MistakePage } from "./mistake-page";
import { SetPage } from "./set-page";
import { TablePrintPage } from "./table-print-page";

export function coachPage({ show, id = "", key = "" }: Params): JSX.Element {
  if (!/^[a-z\d]{1,24}$/.test(id)) return <CoachHome />;
  if (show === "class") return <ClassPage id={id} />;
  if (show === "table") return <TablePrintPage id={id} />;
  if (show === "mistake") return <MistakePage id={id} puzzleKey={key} />;
  return <SetPage id={id} view={show === "link" || show === "results" ? show : "puzzles"} />;
}

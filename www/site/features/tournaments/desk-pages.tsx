/** Which of the desk's pages an address names. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { loadTournaments } from "../../../engine/tournaments";
import { DeskLinks } from "../../model/classroom/desk-links";
import type { Route } from "../../model/links/routes";
import { Desk } from "../../model/tournaments/desk";
import { useSite } from "../../ui/site";
import { DeskPage } from "./desk-page";
import { NewPage } from "./new-page";
import { TournamentPrintPage } from "./print/tournament-print-page";
import { ProjectorPage } from "./projector/projector-page";
import { TableGamePage } from "./table-game-page";
import { TournamentsPage } from "./tournaments-page";

function TournamentPage({ route, backup }: { route: Route; backup: JSX.Element }): JSX.Element {
  const { id = "", show, round, key = "" } = route;
  const { store, liveServer } = useSite();
  const { database } = store;
  const desk = useMemo(() => new Desk(database, id), [database, id]);
  const [{ state }, link] = [desk, liveServer.isExpected ? DeskLinks.of(store).get(id) : null];
  if (!state) return <TournamentsPage backup={backup} isMissing />;
  const asked = Number(round) - 1;
  const props = { desk, state, link, round: state.rounds[asked] ? asked : state.rounds.length - 1 };
  if (show === "projector") return <ProjectorPage {...props} />;
  if (show === "print") return <TournamentPrintPage {...props} />;
  if (show === "game") return <TableGamePage {...props} gameKey={key} />;
  return (
    <DeskPage
      {...props}
      view={show === "standings" || show === "players" || show === "display" ? show : "rounds"}
    />
  );
}

export async function deskPage(route: Route, backup: JSX.Element): Promise<JSX.Element> {
  await loadTournaments();
  if (route.show === "new") return <NewPage />;
  return route.id ? <TournamentPage route={route} backup={backup} /> : <TournamentsPage backup={backup} />;
}

/** Which of the desk's pages an address names. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { loadTournaments } from "../../engine/tournaments";
import type { Params } from "../links";
import type { LiveGames } from "../live-games";
import { useSite } from "../site";
import { Desk } from "./desk";
import { DeskPage } from "./desk-page";
import { useLiveRound } from "./live-round/use-live-round";
import { NewPage } from "./new-page";
import { TournamentPrintPage } from "./print/tournament-print-page";
import { ProjectorPage } from "./projector/projector-page";
import { TableGamePage } from "./table-game-page";
import { TournamentsPage } from "./tournaments-page";

function TournamentPage({ params, server }: { params: Params; server: LiveGames }): JSX.Element {
  const { id = "", show, round, key = "" } = params;
  const { local } = useSite().store;
  const desk = useMemo(() => new Desk(local, id), [local, id]);
  const [{ state }, live] = [desk, useLiveRound(desk, server)];
  if (!state) return <TournamentsPage isMissing />;
  const asked = Number(round) - 1;
  const props = { desk, state, live, round: state.rounds[asked] ? asked : state.rounds.length - 1 };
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

export async function deskPage(params: Params, server: LiveGames): Promise<JSX.Element> {
  await loadTournaments();
  if (params.show === "new") return <NewPage />;
  return params.id ? <TournamentPage params={params} server={server} /> : <TournamentsPage />;
}

/** The tournament desk, with the means to play a round live. */
import type { JSX } from "preact";
import type { Params } from "../links";
import { LIVE_GAMES } from "../live/several-games";
import { deskPage } from "../tournaments/desk-pages";

export function tournamentDesk(params: Params): Promise<JSX.Element> {
  return deskPage(params, LIVE_GAMES);
}

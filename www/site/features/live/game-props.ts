/** What each screen of one live game is given. */
import type { LiveGame } from "../../model/live-games";
import type { Connection } from "./connection";

export interface GameProps {
  connection: Connection;
  game: LiveGame;
}

/** What each screen of one live game is given. */
import type { LiveGame } from "../../model/server/live-game";
import type { Connection } from "./connection";

export interface GameProps {
  connection: Connection;
  game: LiveGame;
}

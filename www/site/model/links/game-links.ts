/** A game as a route, and what a route asks of a board. */
import { type Config, readAttributes } from "../../../element/attributes";
import { emptyPosition, readPosition, treesOf } from "../../../engine/positions";
import type { Snapshot } from "../../../engine/values";
import { type GameState, opponentOfGame } from "../../../play/game-state";
import type { BoardRoute, Route } from "./routes";

/** The link that passes `game` to its other player. */
export function paramsOfGame(game: GameState): BoardRoute {
  return {
    game: game.position.record,
    hide: game.hide.join(" "),
    match: opponentOfGame(game) === "link" ? game.id : "",
  };
}

/** What a link's attributes ask for, and the main line of its game if it has one. It throws a coded error if either is wrong. */
export function readLink(route: Route): { config: Config; position: Snapshot | undefined } {
  const mode = route.mode?.trim() || (route.puzzle?.trim() ? "puzzle" : "play");
  // The language and the theme are the whole site's, and a wrong one is ignored. The site has no form for an answer.
  const attributes: Record<string, string | undefined> = { ...route, mode, theme: "", reveal: "" };
  const { config, errors } = readAttributes((name) => attributes[name]);
  if (errors[0]) throw errors[0];
  const { rules } = emptyPosition(config.rules);
  const record = route.game ?? config.moves;
  if (record === undefined) return { config, position: undefined };
  // Only a game to play on has to be the only one in its text.
  const position = config.mode === "play" ? readPosition(record, rules) : treesOf(record, rules)[0]?.position;
  return { config: { ...config, moves: record }, position };
}

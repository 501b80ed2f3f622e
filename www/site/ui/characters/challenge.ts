import { hasBegun, opponentOfGame } from "../../../play/game-state";
import { listResults } from "../../model/games/results";
import type { Character } from "../../model/ladder/characters";
import { ladderOf } from "../../model/ladder/ladder";
import type { Route } from "../../model/links/routes";
import type { Store } from "../../model/store";
import type { Site } from "../site";

/** A game against the character that is next on the player's ladder, or else the strongest. */
export function nextGameLink({ games }: Store, rules: string): Route {
  const { next, rungs } = ladderOf(listResults(games), rules);
  return { rules, opponent: String((next ?? rungs.at(-1))?.level) };
}

/** Shows a game against a character: the one that is going on, or else a new one. */
export function challenge({ game: current, router }: Site, { level }: Character, rules: string): void {
  const { game } = current.current;
  const isOn =
    hasBegun(game) && !game.result && opponentOfGame(game) === level && game.position.rules === rules;
  if (!isOn) current.start({ rules, opponent: level });
  if (router.route.peek().page) router.go({});
}

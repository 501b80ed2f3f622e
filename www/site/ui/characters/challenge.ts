import { hasBegun, opponentOfGame } from "../../../play/game-state";
import type { Character } from "../../model/ladder/characters";
import type { Site } from "../site";

/** Shows a game against a character: the one that is going on, or else a new one. */
export function challenge({ game: current, router }: Site, { level }: Character, rules: string): void {
  const { game } = current.current;
  const isOn =
    hasBegun(game) && !game.result && opponentOfGame(game) === level && game.position.rules === rules;
  if (!isOn) current.start({ rules, opponent: level });
  if (router.route.peek().page) router.go({});
}

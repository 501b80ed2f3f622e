/** The one game that a player has chosen, which every page starts from. */

import { hasBegun, isUnsent, opponentOfGame } from "../../play/game-state";
import { TITLES } from "../../view/rule-picker";
import type { CurrentGame } from "./games/current-game";
import type { Store } from "./store";

/** Only the two named games have lessons and puzzles. */
export const isNamedGame = (rules: string | undefined): rules is string =>
  rules !== undefined && Object.hasOwn(TITLES, rules);

/** What a class or a tournament plays while its coach has chosen no game. */
export const SCHOOL_GAME = "faisca";

/** The named game that an address asks for, or else the player's. */
export function chosenGame({ preferences }: Store, asked?: string, unchosen = "classic"): string {
  return [asked?.toLowerCase(), preferences.rules, preferences.puzzleRules].find(isNamedGame) ?? unchosen;
}

/** The first screen follows, unless the player is in the middle of a game there. */
export function chooseGame({ store, game }: { store: Store; game: CurrentGame }, rules: string): void {
  const shown = game.current.game;
  const isFree = shown.result ? !isUnsent(shown) : !hasBegun(shown) && opponentOfGame(shown) !== "link";
  if (isFree && shown.position.rules !== rules) game.start({ rules });
  else store.setPreferences({ rules });
}

import { useLayoutEffect } from "preact/hooks";
import { search } from "../../../engine/searches";
import type { Entry } from "../../model/games/games";
import { useSite } from "../../ui/site";
import { isReviewed, reviewGames } from "./own-mistakes";

/** Has `games` reviewed for as long as the component is shown. Returns how many are done. */
export function useReviews(games: Entry[]): number {
  const { store } = useSite();
  useLayoutEffect(() => reviewGames(store, games, search), [store, games.map(({ record }) => record).join()]);
  return games.filter((game) => isReviewed(store, game)).length;
}

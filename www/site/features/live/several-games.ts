/** Follows many games over one connection, by polling. */
import type { GamesByCode, LiveGames } from "../../model/live-games";
import { asRequestError, fetchGame, fetchGames, organiseGame } from "./requests";

const POLL_MS = 1000;
/** The most that one request may name. */
const MAX_CODES = 250;

/** Gives `known` with each of `codes` up to date. A game that is gone or over is not asked for again. */
export async function refreshGames(codes: string[], known: GamesByCode = {}): Promise<GamesByCode> {
  const wanted = codes.filter((code) => known[code] !== null && !known[code]?.end);
  const found: GamesByCode = {};
  for (let start = 0; start < wanted.length; start += MAX_CODES)
    for (const game of await fetchGames(wanted.slice(start, start + MAX_CODES))) found[game.code] = game;
  // The list does not say why it leaves a game out.
  for (const code of wanted.filter((each) => !found[each])) {
    try {
      found[code] = await fetchGame(encodeURIComponent(code));
    } catch (error) {
      if (asRequestError(error).isTemporary) break;
      found[code] = null;
    }
  }
  return { ...known, ...found };
}

export const LIVE_GAMES: LiveGames = {
  organise: async (rules, minutes, names) => (await organiseGame(rules, minutes, names)).code,

  async watch(codes, listener, signal) {
    let games: GamesByCode = {};
    while (!signal.aborted) {
      const refreshed = await refreshGames(codes, games).catch(() => null);
      games = refreshed ?? games;
      if (!signal.aborted) listener(games, refreshed !== null);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  },
};

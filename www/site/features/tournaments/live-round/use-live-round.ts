import { useLayoutEffect, useState } from "preact/hooks";
import type { GamesByCode, LiveGames } from "../../../model/live-games";
import { useSite } from "../../../ui/site";
import type { Desk } from "../desk";
import { fillResults, gamesWithoutCode, giveCodes, liveGamesOf } from "./codes";

const RETRY_MS = 3000;

export interface LiveRound {
  games: GamesByCode;
  isConnected: boolean;
}

/** Runs the live round for as long as any of the tournament's pages is open. */
export function useLiveRound(desk: Desk, server: LiveGames): LiveRound {
  const state = useSite().liveServer.isExpected ? desk.state : null;
  const [round, setRound] = useState<LiveRound>({ games: {}, isConnected: true });
  const [failures, setFailures] = useState(0);
  const lacksCodes = state !== null && gamesWithoutCode(state).length > 0;
  const codes = state ? liveGamesOf(state).flatMap(({ key }) => state.games[key]?.code ?? []) : [];

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const retry = (): void => {
      setRound((last) => ({ ...last, isConnected: false }));
      setTimeout(() => leaving.signal.aborted || setFailures((count) => count + 1), RETRY_MS);
    };
    if (lacksCodes) giveCodes(desk, server, leaving.signal).catch(retry);
    return () => leaving.abort();
  }, [desk, server, lacksCodes, failures]);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const listener = (games: GamesByCode, isConnected: boolean): void => {
      fillResults(desk, games);
      setRound((last) => ({ games: { ...last.games, ...games }, isConnected }));
    };
    if (codes.length > 0) server.watch(codes, listener, leaving.signal);
    return () => leaving.abort();
  }, [desk, server, codes.join()]);
  return round;
}

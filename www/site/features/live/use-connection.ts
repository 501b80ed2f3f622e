import { useLayoutEffect, useMemo } from "preact/hooks";
import { Seats } from "../../model/server/seats";
import { useSite } from "../../ui/site";
import { Connection } from "./connection";

/** Follows a game for as long as the component is shown. `key` opens a tournament's game to its desk. */
export function useConnection(code: string | null, key?: string): Connection {
  const { store } = useSite();
  const connection = useMemo(() => new Connection(code ?? "", new Seats(store), key), [code, store]);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (code) connection.start(leaving.signal);
    return () => leaving.abort();
  }, [connection]);
  return connection;
}

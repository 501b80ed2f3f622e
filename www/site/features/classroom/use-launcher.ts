/** What the launcher on this computer says of itself, kept up to date. */
import { useEffect, useState } from "preact/hooks";
import { audienceOf } from "../../model/links/site-address";
import { asRequestError, request } from "../../model/server/request";
import { useSite } from "../../ui/site";

export interface Launcher {
  folder: string;
  /** Whether another device has opened the site. */
  isReached: boolean;
  /** The usual port, if another program has it. */
  takenPort: number | null;
  /** This computer's earlier address on the network, if its present one is new. */
  earlierHost: string | null;
}

/** `absent` is for any page that a launcher on this computer has not served. */
type Status = Launcher | "asking" | "stopped" | "absent";

const POLL_MS = 2000;

const fetchStatus = (): Promise<Status> =>
  request<Launcher>("launcher").catch((error) => (asRequestError(error).isTemporary ? "stopped" : "absent"));

/** The status, and a function that asks for it again at once. */
export function useLauncher(): [Status, () => void] {
  const mayBeThere = useSite().liveServer.isExpected && audienceOf(location.href) === "computer";
  const [status, setStatus] = useState<Status>(mayBeThere ? "asking" : "absent");
  const [round, setRound] = useState(0);
  const refresh = (): void => setRound((last) => last + 1);
  useEffect(() => {
    if (!mayBeThere) return;
    let [timer, isCurrent] = [0, true];
    void fetchStatus().then((answer) => {
      if (!isCurrent) return;
      setStatus(answer);
      if (answer !== "absent") timer = window.setTimeout(refresh, POLL_MS);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [mayBeThere, round]);
  return [status, refresh];
}

import { useRef, useState } from "preact/hooks";
import { asRequestError } from "../../model/server/request";
import { useSite } from "../site";
import { problemText } from "./messages";

/**
 * Runs a request that the player asked for, one at a time, and says so if it fails. The flag is set while one is
 * on its way.
 */
export function useRequest(): [run: (request: () => Promise<unknown>) => void, isBusy: boolean] {
  const { notices } = useSite();
  const running = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const mark = (busy: boolean): void => {
    running.current = busy;
    setBusy(busy);
  };
  const run = (request: () => Promise<unknown>): void => {
    if (running.current) return;
    mark(true);
    notices.closeTransient();
    request()
      .catch((error) =>
        notices.show({
          text: (language) => problemText(language, asRequestError(error).code),
        }),
      )
      .finally(() => mark(false));
  };
  return [run, isBusy];
}

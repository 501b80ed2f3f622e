/** What each of a tournament's pages is given. */
import { asCodedError } from "../../../engine/errors";
import { useSite } from "../../ui/site";
import type { Desk, DeskState } from "./desk";
import type { LiveRound } from "./live-round/use-live-round";
import { DESK_MESSAGES } from "./messages";

export interface DeskProps {
  desk: Desk;
  state: DeskState;
  /** The one in the address, or else the last. It is -1 before the first. */
  round: number;
  live: LiveRound;
}

/** Runs an action of the desk, and says so if the engine refuses it. The result is whether it was done. */
export function useDeskAction(): (action: () => void) => boolean {
  const { notices } = useSite();
  return (action) => {
    try {
      action();
      return true;
    } catch (error) {
      const refusal = asCodedError(error).code === "too-long" ? "tooMany" : "refused";
      notices.show({ text: (language) => DESK_MESSAGES(language).desk[refusal] });
      return false;
    }
  };
}

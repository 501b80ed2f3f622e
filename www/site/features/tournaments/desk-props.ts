/** What each of a tournament's pages is given. */

import { asCodedError } from "../../../engine/errors";
import type { DeskLink } from "../../model/classroom/desk-link";
import type { Desk, DeskState } from "../../model/tournaments/desk";
import { useSite } from "../../ui/site";
import { DESK_MESSAGES } from "./messages";

export interface DeskProps {
  desk: Desk;
  state: DeskState;
  /** The one in the address, or else the last. It is -1 before the first. */
  round: number;
  /** Set while the tournament is on the server that serves this page. */
  link: DeskLink | null;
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

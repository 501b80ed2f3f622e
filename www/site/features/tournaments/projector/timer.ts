/** A round's timer. It is stored as the moment at which it ends, so it runs on through a reload or a closed lid. */

import type { ProjectorState } from "../../../model/tournaments/kinds";
import { useCountdown } from "../../../ui/use-countdown";

export const DEFAULT_MINUTES = 15;

function timeLeft({ end, left, minutes = DEFAULT_MINUTES }: ProjectorState): number {
  return end ? Math.max(0, end - Date.now()) : (left ?? minutes * 60_000);
}

/** What starts a timer that stands, or stops one that runs. */
export function toggled(timer: ProjectorState): ProjectorState {
  return timer.end ? { end: null, left: timeLeft(timer) } : { end: Date.now() + timeLeft(timer), left: null };
}

/** The whole seconds that are left. The component is drawn again as they change. */
export function useSecondsLeft(timer: ProjectorState): number {
  const seconds = (): number => Math.ceil(timeLeft(timer) / 1000);
  useCountdown(Boolean(timer.end), seconds);
  return seconds();
}

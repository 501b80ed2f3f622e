import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "./use-latest";

const TICK_MS = 200;

/** Draws the component again each time that `seconds` changes, for as long as the clock runs. */
export function useCountdown(isRunning: boolean, seconds: () => number): void {
  const [, redraw] = useState({});
  const shown = seconds();
  const tick = useLatest(() => seconds() === shown || redraw({}));
  useLayoutEffect(() => {
    const ticking = isRunning ? setInterval(tick, TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [isRunning, tick]);
}

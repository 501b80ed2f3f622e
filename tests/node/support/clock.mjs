import { onTestFinished, vi } from "vitest";

/** Stops the clock for the current test. Returns what sets it to a local time, such as `2027-03-01T10:00`. */
export function stopClock() {
  onTestFinished(() => vi.useRealTimers());
  return (moment) => vi.setSystemTime(moment);
}

import { useLayoutEffect, useState } from "preact/hooks";
import { localDate } from "../../engine/collection";
import { useListener } from "./use-listener";

/** A timer stops while a device sleeps, so the date is looked at this often rather than once at midnight. */
const CHECK_MS = 1000;

/** The local date, which draws the component again when it changes. */
export function useToday(): string {
  const [today, setToday] = useState(localDate);
  useLayoutEffect(() => {
    const timer = setInterval(() => setToday(localDate()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  useListener(document, "visibilitychange", () => setToday(localDate()));
  return today;
}

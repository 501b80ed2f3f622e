import { useRef, useState } from "preact/hooks";

/** A function that stays the same from one render to the next, and calls the latest `callback`. */
export function useLatest<Args extends unknown[]>(
  callback: (...args: Args) => void,
): (...args: Args) => void {
  const latest = useRef(callback);
  latest.current = callback;
  return useState(
    () =>
      (...args: Args) =>
        latest.current(...args),
  )[0];
}

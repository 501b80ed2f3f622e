/** Listens for as long as a component is on the page. */
import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./use-latest";

export function useListener<Name extends keyof (WindowEventMap & DocumentEventMap)>(
  target: EventTarget,
  name: Name,
  listener: (event: (WindowEventMap & DocumentEventMap)[Name]) => void,
  capture = false,
): void {
  const latest = useLatest(listener) as EventListener;
  useLayoutEffect(() => {
    target.addEventListener(name, latest, capture);
    return () => target.removeEventListener(name, latest, capture);
  }, [target, name, latest, capture]);
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./use-listener";

/** When the focused control leaves `page`, the keyboard goes on from what held it, and not from the top. */
export function useFocusRescue(page: RefObject<HTMLElement | null>): void {
  const path = useRef<EventTarget[]>([]);
  useListener(window, "focusin", (event) => (path.current = event.composedPath()));
  useLayoutEffect(() => {
    const main = page.current as HTMLElement;
    const observer = new MutationObserver(() => {
      const elements = path.current.filter((node) => node instanceof HTMLElement);
      if (elements[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const holder = elements.find((node) => main.contains(node) && node.matches("section")) ?? main;
      if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
      holder.focus({ preventScroll: true });
    });
    observer.observe(main, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [page]);
}

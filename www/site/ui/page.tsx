/** The frame of every page: its title, its layout, and where the visitor lands on it. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Emblem, tintOf } from "./emblem";
import type { Place } from "./places";
import { type Section, useSite } from "./site";
import { useFocusRescue } from "./use-focus-rescue";
import { useListener } from "./use-listener";

interface PageProps {
  title: string;
  section: Section;
  /** A `stage` is a board that fills the window, and shows no heading. */
  layout?: "stage" | "column" | "wide";
  /** The main place that it is or belongs to, which gives it a picture and a tint. */
  place?: Place;
  /** The rule set on its board. */
  rules?: string;
  children: ComponentChildren;
}

/** Marks the news that a page opens with, which a screen reader then reads first. */
export const ARRIVAL = { "data-arrival": "", tabIndex: -1 };

const SCROLL_REST_MS = 200;

/** Keeps the scroll position in the history entry, and goes back to it. */
function useScrollMemory(): void {
  const { router } = useSite();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const remember = (): void => {
    clearTimeout(timer.current);
    if (scrollY !== (router.state.scroll ?? 0)) router.remember({ scroll: scrollY });
  };
  useLayoutEffect(() => {
    scrollTo(0, router.state.scroll ?? 0);
    return () => clearTimeout(timer.current);
  }, [router]);
  useListener(window, "scroll", () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(remember, SCROLL_REST_MS);
  });
  useListener(window, "click", remember, true);
}

export function Page({ title, section, layout = "column", place, rules, children }: PageProps): JSX.Element {
  const { page, router } = useSite();
  const main = useRef<HTMLElement>(null);
  useScrollMemory();
  useFocusRescue(main);
  useLayoutEffect(() => {
    document.title = `${title} · Sinapsis`;
    page.value = { section, rules, hasBoard: layout === "stage" };
  }, [page, title, section, rules, layout]);
  useLayoutEffect(() => {
    // The page may have placed the focus itself, or the notice of a deletion that led here may have it.
    const isPlaced = document.activeElement?.closest("main, .notices");
    const arrival = main.current?.querySelector<HTMLElement>("[data-arrival]") ?? main.current;
    if (router.visit.peek() > 0 && !isPlaced) arrival?.focus({ preventScroll: true });
  }, [router]);
  return (
    <main aria-label={title} class={layout} tabIndex={-1} ref={main} {...tintOf(place)}>
      <h1 class={layout === "stage" ? "spoken" : undefined}>
        {place && <Emblem place={place} />}
        {title}
      </h1>
      {children}
    </main>
  );
}

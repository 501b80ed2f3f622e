/** A long list is put on the page a batch at a time. How much of it is shown is kept in the browser's history entry. */
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLabels } from "./messages";
import { useSite } from "./site";

interface ShownRows {
  rows: number;
  /** For the list, whose first new row takes the focus. */
  list: RefObject<HTMLUListElement | null>;
  showMore(): void;
}

/** `name` tells the list from the page's others. */
export function useShownRows(name: string, batch: number): ShownRows {
  const { router } = useSite();
  const [rows, setRows] = useState(router.state.rows?.[name] ?? batch);
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef(-1);
  useLayoutEffect(
    () => list.current?.children[firstNew.current]?.querySelector<HTMLElement>("a, button")?.focus(),
    [rows],
  );
  const showMore = (): void => {
    firstNew.current = rows;
    router.remember({ rows: { ...router.state.rows, [name]: rows + batch } });
    setRows(rows + batch);
  };
  return { rows, list, showMore };
}

export function ShowMoreButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      {useLabels().showMore}
    </button>
  );
}

/** A list that fills the projector in columns. One that is too long for that is shown a part at a time. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inPages } from "../../../ui/paper/paper";

const TURN_MS = 10_000;
/** Fewer rows than this get no taller. */
const MIN_ROWS = 7;

export function PagedList({
  items,
  maxRows,
  maxColumns,
}: {
  items: JSX.Element[];
  maxRows: number;
  maxColumns: number;
}): JSX.Element {
  const [turn, setTurn] = useState(0);
  const count = Math.ceil(items.length / (maxRows * maxColumns));
  const size = Math.ceil(items.length / count) || 1;
  const columns = Math.min(maxColumns, Math.ceil(size / (MIN_ROWS + 1)));
  const rows = Math.max(MIN_ROWS, Math.ceil(size / columns));
  useLayoutEffect(() => {
    const turning = count > 1 ? setInterval(() => setTurn((last) => last + 1), TURN_MS) : undefined;
    return () => clearInterval(turning);
  }, [count]);
  return (
    <div class="paged">
      <ol style={{ "--rows": rows, "--columns": columns }}>{inPages(items, size)[turn % count]}</ol>
      {count > 1 && <p>{`${(turn % count) + 1}/${count}`}</p>}
    </div>
  );
}

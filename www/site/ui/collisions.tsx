/** Shows what was changed in two places at once, and asks which change stays. */
import type { JSX } from "preact";
import type { Table } from "../store/table";
import { useLabels } from "./messages";

interface CollisionsProps<Value extends object> {
  table: Table<Value>;
  id: string;
  /** A value in words. A field that it gives none for is left as it shows. */
  describe(field: string, value: unknown): string | undefined;
}

export function Collisions<Value extends object>({
  table,
  id,
  describe,
}: CollisionsProps<Value>): JSX.Element {
  const { collided } = useLabels();
  const asked = table.collisions(id).filter(({ field, values }) => describe(field, values[0]) !== undefined);
  return (
    <>
      {asked.map(({ field, values }) => (
        <section key={field} class="problem">
          <p role="alert">{collided}</p>
          {values.map((value) => (
            <button
              key={JSON.stringify(value)}
              type="button"
              class="wrapped"
              onClick={() => table.settle(id, field, value)}
            >
              {describe(field, value) || "—"}
            </button>
          ))}
        </section>
      ))}
    </>
  );
}

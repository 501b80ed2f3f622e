import type { Cell, Colour } from "../../../engine/values";
import type { Scene } from "../../../play/view-model";

/** A circle on each of the cells that a course position lists. */
export function circled(cells: string | undefined, colour: Colour): Scene["circles"] {
  return (cells?.split(" ") ?? []).map((cell) => ({ cell: cell as Cell, colour }));
}

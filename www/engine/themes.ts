/** The themes of the collection's puzzles. The build asks the engine for them, so that no board carries them. */
import themes from "sinapsis:themes";
import type { Theme } from "./collection";

export function themesOf(id: string): Theme[] {
  return (themes[id] ?? []) as Theme[];
}

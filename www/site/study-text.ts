/** Writes studies as text. That takes the authoring module, which loads only when this is called. */
import type { GameTree } from "../engine/values";

export async function studyText(trees: GameTree[]): Promise<string> {
  const { loadAuthoring } = await import("../engine/authoring");
  return (await loadAuthoring()).editText(trees);
}

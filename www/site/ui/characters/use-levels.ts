import type { NamedLevel } from "../../../play/options";
import { CHARACTERS } from "../../model/ladder/characters";
import { useTranslation } from "../site";
import { CHARACTER_MESSAGES } from "./messages";

/** The characters, as a board's settings offer them and its searches play them. */
export function useLevels(): NamedLevel[] {
  const words = useTranslation(CHARACTER_MESSAGES);
  return CHARACTERS.map(({ id, level, style }) => {
    const { name, description } = words[id];
    return { level, style, name, description };
  });
}

import type { Overview } from "../../../engine/tournaments";
import type { Translations } from "../../site";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type DeskMessages = typeof en;

export const DESK_MESSAGES: Translations<DeskMessages> = { es, en, pt, fr };

/** How far the standings go, as their heading. */
export function progressOf({ isFinished, rounds }: Overview, { standings }: DeskMessages): string {
  const isOpen = rounds.at(-1)?.some(({ result }) => result === null) ?? true;
  return isFinished
    ? standings.final
    : isOpen
      ? standings.during(Math.max(1, rounds.length))
      : standings.after(rounds.length);
}

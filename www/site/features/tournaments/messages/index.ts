import type { Overview } from "../../../../engine/tournaments";
import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const DESK_MESSAGES = translate("desk");
export type DeskMessages = ReturnType<typeof DESK_MESSAGES>;

/** How far the standings go, as their heading. */
export function progressOf({ isFinished, rounds }: Overview, { standings }: DeskMessages): string {
  const isOpen = rounds.at(-1)?.some(({ result }) => result === null) ?? true;
  if (isFinished) return standings.final;
  return isOpen ? standings.during(Math.max(1, rounds.length)) : standings.after(rounds.length);
}

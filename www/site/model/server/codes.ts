/** The codes that people type. */
import type { Route } from "../links/routes";

export const GAME_CODE_LENGTH = 6;
/** An event's code is a class's. */
const CLASS_CODE_LENGTH = 8;

/** A code as it was typed or pasted, without its spaces and dashes. */
export function tidyCode(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();
}

/** Where a code leads. Its whole link may be given. `null` if it is no code. */
export function routeOfCode(typed: string): Route | null {
  const code = tidyCode(typed.replace(/^.*\b(live|code)=|&.*/gs, ""));
  if (code.length === CLASS_CODE_LENGTH) return { page: "join", code };
  return code.length === GAME_CODE_LENGTH ? { live: code } : null;
}

import type { Translations } from "../../site";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type LiveMessages = typeof en;

export const LIVE_MESSAGES: Translations<LiveMessages> = { es, en, pt, fr };

/** For the code of a refusal. */
export function problemText({ problems }: LiveMessages, code: string): string {
  return Object.hasOwn(problems, code) ? problems[code as keyof typeof problems] : problems.busy;
}

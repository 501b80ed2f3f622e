import type { Language } from "../../../../messages/language";
import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const SERVER_MESSAGES = translate("server");

/** For the code of a refusal. */
export function problemText(language: Language, code: string): string {
  const { problems } = SERVER_MESSAGES(language);
  return Object.hasOwn(problems, code) ? problems[code as keyof typeof problems] : problems.busy;
}

/** The queue's words, in the volunteer's language. */
import type { CodedError } from "../../../www/engine/errors";
import { MESSAGES } from "../../../www/messages";
import { dayInWords } from "../../../www/messages/dates";
import { describeError } from "../../../www/messages/errors";
import { chooseLanguage } from "../../../www/messages/language";
import { QUEUE_MESSAGES } from "./messages";

const language = chooseLanguage(document.documentElement.lang);

export const texts = QUEUE_MESSAGES(language);
export const messages = MESSAGES(language);

export const shortDay = (date: string): string =>
  dayInWords(date, messages.locale, { weekday: "short", day: "numeric", month: "short" });

/** The engine's errors are `Error`s, and WordPress's are plain objects with a message in the user's language. */
export function faultInWords(fault: unknown): string {
  if (fault instanceof Error && "code" in fault) {
    const error = fault as CodedError;
    // The volunteer has filled in a field, and no attribute.
    return error.isOver ? texts.isOver : describeError({ ...error, attribute: undefined }, messages);
  }
  const { code = "", message = "" } = fault as Partial<CodedError>;
  return (texts.refusals as Record<string, string>)[code] ?? `${texts.refusals["not-saved"]} ${message}`;
}

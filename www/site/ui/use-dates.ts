import { messagesIn } from "./languages";
import { useSite } from "./site";

/** Writes dates in the site's language, as the visitor's own country does. */
export function useDates(
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): Intl.DateTimeFormat {
  const language = useSite().language.value;
  const locale =
    navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? messagesIn(language).locale;
  return new Intl.DateTimeFormat(locale, options);
}

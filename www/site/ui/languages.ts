/** The words that the site shares with the element. English is built in, and the others are fetched when chosen. */
import { board as english } from "../../messages/en";
import { LANGUAGES, type Language } from "../../messages/language";
import type { Messages } from "../../messages/messages";

const FETCHERS = import.meta.glob<Messages>(["../../messages/??.ts", "!**/en.ts"], { import: "board" });

const loaded = new Map<Language, Messages>([["en", english]]);

export function isLoaded(language: Language): boolean {
  return loaded.has(language);
}

export function messagesIn(language: Language): Messages {
  return loaded.get(language) ?? english;
}

export async function loadLanguage(language: Language): Promise<void> {
  const fetchMessages = FETCHERS[`../../messages/${language}.ts`];
  if (fetchMessages) loaded.set(language, await fetchMessages());
}

export async function loadAllLanguages(): Promise<void> {
  await Promise.all(LANGUAGES.map(loadLanguage));
}

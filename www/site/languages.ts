/** The words that the site shares with the element. English is built in, and the others are fetched when chosen. */
import { en } from "../messages/en";
import type { Language, Messages } from "../messages/messages";

const FETCHERS = {
  es: async () => (await import("../messages/es")).es,
  en: async () => en,
  pt: async () => (await import("../messages/pt")).pt,
  fr: async () => (await import("../messages/fr")).fr,
} satisfies Record<Language, () => Promise<Messages>>;

const loaded: Partial<Record<Language, Messages>> = { en };

export function isLoaded(language: Language): boolean {
  return language in loaded;
}

export function messagesIn(language: Language): Messages {
  return loaded[language] ?? en;
}

export async function loadLanguage(language: Language): Promise<void> {
  loaded[language] ??= await FETCHERS[language]();
}

export async function loadAllLanguages(): Promise<void> {
  await Promise.all((Object.keys(FETCHERS) as Language[]).map(loadLanguage));
}

/** The shape of a language's table, and the choice among them. */
import type { en } from "./en";

/** A player, as the visitor thinks of them. */
export type Who = "you" | "computer" | "rival" | "first" | "second";
/** Who starts by lot. Two people at one screen are told apart by where they sit. */
export type LotWinner = keyof typeof en.lot;
export type Messages = typeof en;

const LANGUAGES = ["es", "en", "pt", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
export type MessagesIn = (language: Language) => Messages;

/** For a `lang` attribute, so that a screen reader picks the right voice. */
export function tagOf(language: Language): string {
  return language === "pt" ? "pt-PT" : language;
}

/** The first of `tags` that is spoken, else the first of the browser's, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const primaries = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().match(/[a-z]+/)?.[0]);
  return primaries.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en";
}

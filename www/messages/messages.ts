/** The shape of a language's table, and the choice among them. */
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

/** A player, as the visitor thinks of them. */
export type Who = "you" | "computer" | "rival" | "first" | "second";
/** Who starts by lot. Two people at one screen are told apart by where they sit. */
export type LotWinner = keyof typeof en.lot;
export type Messages = typeof en;

export const MESSAGES = { es, en, pt, fr } satisfies Record<string, Messages>;
export type Language = keyof typeof MESSAGES;

/** For a `lang` attribute, so that a screen reader picks the right voice. */
export function tagOf(language: Language): string {
  return language === "pt" ? "pt-PT" : language;
}

/** The first of `tags` that is spoken, else the first of the browser's, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const primaries = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().match(/[a-z]+/)?.[0]);
  return primaries.find((tag): tag is Language => Object.hasOwn(MESSAGES, tag ?? "")) ?? "en";
}

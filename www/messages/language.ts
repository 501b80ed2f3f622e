/** The languages that are spoken, and the choice among them. A browser that is too old runs this too. */

/** Two letters, which name the language's file in every `messages` folder. */
export type Language = string;

export const LANGUAGES: Language[] = Object.keys(import.meta.glob("./??.ts")).map((path) => path.slice(2, 4));

/** The first of `tags` that is spoken, else the first of the browser's, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const primaries = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().match(/[a-z]+/)?.[0]);
  return primaries.find((tag) => tag && LANGUAGES.includes(tag)) ?? "en";
}

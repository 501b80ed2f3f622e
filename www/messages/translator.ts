/** Reads a `messages` folder, in which each language's file exports the same tables of words. */
import type { Language } from "./language";

/** One table, in the language that is asked for. */
export type Translations<Table> = (language: Language) => Table;

/** `files` are the folder's modules, by their paths. */
export function translator<File>(
  files: Record<string, File>,
): <Name extends keyof File>(table: Name) => Translations<File[Name]> {
  return (table) => (language) => (files[`./${language}.ts`] as File)[table];
}

/** The site's own words. They stay out of the element's script. */
import type { Language } from "../../messages/messages";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type Texts = typeof en;

export const TEXTS: Record<Language, Texts> = { es, en, pt, fr };

/** Each language by its own name. */
export const LANGUAGES: [Language, string][] = [
  ["es", "Español"],
  ["en", "English"],
  ["pt", "Português"],
  ["fr", "Français"],
];

/** Every language's table, as an embedded board carries them. The site fetches one at a time. */
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import type { Language, Messages } from "./messages";
import { pt } from "./pt";

export const MESSAGES: Record<Language, Messages> = { es, en, pt, fr };

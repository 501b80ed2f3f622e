import type { Translations } from "../../site";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type EditorMessages = typeof en;

export const EDITOR_MESSAGES: Translations<EditorMessages> = { es, en, pt, fr };

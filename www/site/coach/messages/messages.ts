import type { Translations } from "../../site";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type CoachMessages = typeof en;

export const COACH_MESSAGES: Translations<CoachMessages> = { es, en, pt, fr };

import type { Translations } from "../../site";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { pt } from "./pt";

export type CourseMessages = typeof en;

export const COURSE_MESSAGES: Translations<CourseMessages> = { es, en, pt, fr };

/** The names of the coach's pages, apart from their other words, which a menu does not carry. */
import type { Translations } from "../site";

type Entry = Translations<{ title: string; description: string }>;

export const COACH_ENTRY: Entry = {
  es: { title: "Para profesores", description: "Deberes, clases y torneos." },
  en: { title: "For coaches", description: "Homework, classes and tournaments." },
  pt: { title: "Para professores", description: "Trabalhos de casa, turmas e torneios." },
  fr: { title: "Pour les enseignants", description: "Devoirs, classes et tournois." },
};

export const TOURNAMENTS_ENTRY: Entry = {
  es: { title: "Torneos", description: "Emparejamientos, clasificación y diplomas." },
  en: { title: "Tournaments", description: "Pairings, standings and diplomas." },
  pt: { title: "Torneios", description: "Emparelhamentos, classificação e diplomas." },
  fr: { title: "Tournois", description: "Appariements, classement et diplômes." },
};

import type { Translations } from "../../site";

/** Apart from the coach's other words, which the menu does not carry. */
export const COACH_ENTRY: Translations<{ title: string; description: string }> = {
  es: { title: "Para profesores", description: "Deberes, clases y resultados." },
  en: { title: "For coaches", description: "Homework, classes and results." },
  pt: { title: "Para professores", description: "Trabalhos de casa, turmas e resultados." },
  fr: { title: "Pour les enseignants", description: "Devoirs, classes et résultats." },
};

/** What each theme is called, as a chapter of the course and as a kind of puzzle. */
import type { Theme } from "../../engine/collection";
import type { Translations } from "../site";

export const THEME_NAMES: Translations<Record<Theme, string>> = {
  es: {
    "two-hands": "Dos manos",
    counting: "Contar fichas",
    "dead-end": "Sin salida",
    forcing: "Una sola respuesta",
    "run-out": "Agotar fichas",
    "last-tile": "La última ficha",
  },
  en: {
    "two-hands": "Two hands",
    counting: "Counting tiles",
    "dead-end": "Dead ends",
    forcing: "Forcing moves",
    "run-out": "Using tiles up",
    "last-tile": "The last tile",
  },
  pt: {
    "two-hands": "Duas mãos",
    counting: "Contar peças",
    "dead-end": "Becos sem saída",
    forcing: "Uma só resposta",
    "run-out": "Esgotar peças",
    "last-tile": "A última peça",
  },
  fr: {
    "two-hands": "Deux mains",
    counting: "Compter les pièces",
    "dead-end": "Les impasses",
    forcing: "Coups forcés",
    "run-out": "Épuiser les pièces",
    "last-tile": "La dernière pièce",
  },
};

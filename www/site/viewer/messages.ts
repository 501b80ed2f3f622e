import type { Translations } from "../site";

const en = {
  puzzle: "Puzzle",
  replay: "Replay",
  diagram: "Diagram",
};

const es: typeof en = {
  puzzle: "Problema",
  replay: "Repetición",
  diagram: "Diagrama",
};

const pt: typeof en = {
  puzzle: "Desafio",
  replay: "Repetição",
  diagram: "Diagrama",
};

const fr: typeof en = {
  puzzle: "Problème",
  replay: "Partie",
  diagram: "Diagramme",
};

export const VIEWER_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

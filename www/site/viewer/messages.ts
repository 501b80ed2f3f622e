import type { Translations } from "../site";

const en = {
  puzzle: "Puzzle",
  replay: "Replay",
  diagram: "Diagram",
  study: "Study",
  part: (n: number, total: number): string => `${n} of ${total}`,
  previous: "Previous study",
  next: "Next study",
};

const es: typeof en = {
  puzzle: "Problema",
  replay: "Repetición",
  diagram: "Diagrama",
  study: "Estudio",
  part: (n, total) => `${n} de ${total}`,
  previous: "Estudio anterior",
  next: "Estudio siguiente",
};

const pt: typeof en = {
  puzzle: "Desafio",
  replay: "Repetição",
  diagram: "Diagrama",
  study: "Estudo",
  part: (n, total) => `${n} de ${total}`,
  previous: "Estudo anterior",
  next: "Estudo seguinte",
};

const fr: typeof en = {
  puzzle: "Problème",
  replay: "Partie",
  diagram: "Diagramme",
  study: "Étude",
  part: (n, total) => `${n} sur ${total}`,
  previous: "Étude précédente",
  next: "Étude suivante",
};

export const VIEWER_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

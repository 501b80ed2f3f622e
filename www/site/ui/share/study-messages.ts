import type { Translations } from "../../site";

const en = {
  kinds: { replay: "To read", puzzle: "As a puzzle", diagram: "As a diagram", play: "To play on" },
  asSet: "As a set of puzzles",
  opensAt: "Where it opens",
  places: { start: "At the start", here: "At this position" },
  puzzleStart:
    "A puzzle starts at a composed position, or before the first move marked “!”, or else at the end.",
  embed: "Web page",
  kind: "The link opens the study",
};

const es: typeof en = {
  kinds: { replay: "Para leerlo", puzzle: "Como problema", diagram: "Como diagrama", play: "Para seguir" },
  asSet: "Como serie de problemas",
  opensAt: "Dónde se abre",
  places: { start: "Al principio", here: "En esta posición" },
  puzzleStart:
    "Un problema empieza en una posición compuesta, o antes de la primera jugada marcada con «!», o si no, al final.",
  embed: "Página web",
  kind: "El enlace abre el estudio",
};

const pt: typeof en = {
  kinds: { replay: "Para ler", puzzle: "Como desafio", diagram: "Como diagrama", play: "Para continuar" },
  asSet: "Como série de desafios",
  opensAt: "Onde abre",
  places: { start: "No início", here: "Nesta posição" },
  puzzleStart:
    "Um desafio começa numa posição composta, ou antes da primeira jogada marcada com «!», ou então no fim.",
  embed: "Página web",
  kind: "A ligação abre o estudo",
};

const fr: typeof en = {
  kinds: { replay: "Pour la lire", puzzle: "En problème", diagram: "En diagramme", play: "Pour continuer" },
  asSet: "En série de problèmes",
  opensAt: "Où elle s’ouvre",
  places: { start: "Au début", here: "À cette position" },
  puzzleStart:
    "Un problème commence à une position composée, ou avant le premier coup marqué « ! », ou sinon à la fin.",
  embed: "Page web",
  kind: "Le lien ouvre l’étude",
};

export const STUDY_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

import type { Translations } from "../../site";
import type { LinkFault } from "./study-link";

const en = {
  kinds: { replay: "To read", puzzle: "As a puzzle", diagram: "As a diagram", play: "To play on" },
  asSet: "As a set of puzzles",
  opensAt: "Where it opens",
  places: { start: "At the start", here: "At this position" },
  puzzleStart:
    "A puzzle starts at a composed position, or before the first move marked “!”, or else at the end.",
  print: "Print",
  embed: "Web page",
  faults: {
    "link-cut":
      "The end of this link is missing, so the study cannot be opened. Copy the whole link, or ask for the study as a file.",
    "link-damaged":
      "Part of this link has been changed, so the study cannot be opened. Ask for the link again, or for the study as a file.",
    "link-newer":
      "This link was made by a newer version of Sinapsis. Reload the page, or open it on the site that it came from.",
    "link-too-long": "The study in this link is past the limit of 1 MiB, so it was not opened.",
  } satisfies Record<LinkFault, string>,
  kind: "The link opens the study",
};

const es: typeof en = {
  kinds: { replay: "Para leerlo", puzzle: "Como problema", diagram: "Como diagrama", play: "Para seguir" },
  asSet: "Como serie de problemas",
  opensAt: "Dónde se abre",
  places: { start: "Al principio", here: "En esta posición" },
  puzzleStart:
    "Un problema empieza en una posición compuesta, o antes de la primera jugada marcada con «!», o si no, al final.",
  print: "Imprimir",
  embed: "Página web",
  faults: {
    "link-cut":
      "A este enlace le falta el final, así que no se puede abrir el estudio. Copia el enlace entero, o pide el estudio como archivo.",
    "link-damaged":
      "Una parte de este enlace ha cambiado, así que no se puede abrir el estudio. Pide otra vez el enlace, o el estudio como archivo.",
    "link-newer":
      "Este enlace es de una versión más nueva de Sinapsis. Recarga la página, o ábrelo en el sitio de donde viene.",
    "link-too-long": "El estudio de este enlace supera el límite de 1 MiB, así que no se ha abierto.",
  },
  kind: "El enlace abre el estudio",
};

const pt: typeof en = {
  kinds: { replay: "Para ler", puzzle: "Como desafio", diagram: "Como diagrama", play: "Para continuar" },
  asSet: "Como série de desafios",
  opensAt: "Onde abre",
  places: { start: "No início", here: "Nesta posição" },
  puzzleStart:
    "Um desafio começa numa posição composta, ou antes da primeira jogada marcada com «!», ou então no fim.",
  print: "Imprimir",
  embed: "Página web",
  faults: {
    "link-cut":
      "Falta o fim desta ligação, por isso não é possível abrir o estudo. Copia a ligação inteira, ou pede o estudo num ficheiro.",
    "link-damaged":
      "Uma parte desta ligação foi alterada, por isso não é possível abrir o estudo. Pede outra vez a ligação, ou o estudo num ficheiro.",
    "link-newer":
      "Esta ligação é de uma versão mais recente do Sinapsis. Recarrega a página, ou abre-a no site de onde veio.",
    "link-too-long": "O estudo desta ligação ultrapassa o limite de 1 MiB, por isso não foi aberto.",
  },
  kind: "A ligação abre o estudo",
};

const fr: typeof en = {
  kinds: { replay: "Pour la lire", puzzle: "En problème", diagram: "En diagramme", play: "Pour continuer" },
  asSet: "En série de problèmes",
  opensAt: "Où elle s’ouvre",
  places: { start: "Au début", here: "À cette position" },
  puzzleStart:
    "Un problème commence à une position composée, ou avant le premier coup marqué « ! », ou sinon à la fin.",
  print: "Imprimer",
  embed: "Page web",
  faults: {
    "link-cut":
      "Il manque la fin de ce lien : l’étude ne peut pas s’ouvrir. Copie le lien en entier, ou demande l’étude en fichier.",
    "link-damaged":
      "Une partie de ce lien a été modifiée : l’étude ne peut pas s’ouvrir. Redemande le lien, ou l’étude en fichier.",
    "link-newer":
      "Ce lien vient d’une version plus récente de Sinapsis. Recharge la page, ou ouvre-le sur le site d’où il vient.",
    "link-too-long": "L’étude de ce lien dépasse la limite de 1 Mio : elle n’a pas été ouverte.",
  },
  kind: "Le lien ouvre l’étude",
};

export const STUDY_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

import type * as en from "./en";

export const editor: typeof en.editor = {
  boardNote: "Un jeu, un problème, un diagramme ou une partie commentée de Sinapsis ou de Faísca.",
  show: "Quoi afficher",
  kinds: {
    play: "Jeu",
    daily: "Problème du jour",
    puzzle: "Problème ou série",
    diagram: "Diagramme",
    analysis: "Partie commentée",
  },
  source: "Lien, étude ou coups",
  sourceNotes: {
    play: "Laisse vide pour une nouvelle partie, ou colle n’importe quel lien du site Sinapsis.",
    puzzle: "Colle un lien ou tes propres problèmes, ou donne leur liste : c-12 c-13.",
    diagram: "Colle un lien ou une étude, ou écris les coups : b2 b3 d3.",
    analysis: "Sur le site Sinapsis, ouvre la partie ou l’étude et choisis Partager → Copier. Colle ici.",
  },
  board: "Plateau",
  game: "Jeu",
  opponent: "Adversaire",
  usual: "L’adversaire habituel",
  level: (level) => `Niveau ${level}`,
  twoPeople: "Deux personnes",
  tile: "S’ouvre sur la pièce",
  tileNote: "0 est le début. Si c’est vide, l’endroit du lien, ou sinon la fin.",
  weekly: "Problème de la semaine",
  weeklyNote:
    "Place-le une seule fois. Il montre le problème de la semaine, les solutions et le classement, et les tient à jour.",
  openQueue: "Programmer des problèmes",
};

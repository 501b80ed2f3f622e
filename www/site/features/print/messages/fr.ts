import type * as en from "./en";

export const print: typeof en.print = {
  title: "Imprimer",
  description: "Un plateau et ses pièces, ou des fiches de problèmes.",
  kinds: { kit: "Plateau et pièces", worksheet: "Fiches de problèmes" },
  count: "Problèmes",
  others: "En tirer d’autres",
  working: "Calcul des solutions…",
  noGrade: "Choisis au moins une difficulté.",
  pages: (n) => `${n} pages, pour A4 ou Letter. Imprime à 100 %, au recto seul.`,
  board: "Le plateau",
  cut: "Les pièces : découpe selon les pointillés",
  setUp:
    "Un jeu pour deux. Le plateau est vide, les pièces sont bien en vue, et l’on tire au sort qui commence.",
  name: "Nom : ______________________________",
  brief:
    "Ta pièce va sur la case encadrée et un seul coup gagne. Dessine sa flèche. Les pièces de l’adversaire comptent aussi.",
  task: (plies) => (plies === 1 ? "Gagne avec cette pièce" : `Gagne en ${plies} pièces`),
  answers: "Solutions",
  again: "L’adresse de cette page réimprime la même fiche.",
  qr: "Code QR qui ouvre ces problèmes",
  noQr: "Le lien de cette série est trop long pour un code QR.",
  noWin: "Aucun gain n’a pu être prouvé ici.",
  alsoWins: (moves) => `Gagne aussi : ${moves}.`,
  sequel: (cells) => `Ensuite : ${cells}.`,
  layout: "Comment l’imprimer",
  layouts: { replay: "Avec ses notes", puzzle: "En problèmes" },
  paper: "Pour A4 ou Letter.",
  answersApart: "Pour A4 ou Letter. Les solutions commencent sur une autre page.",
  studyBrief:
    "Dessine la flèche qui gagne, sur la case encadrée ou, à défaut, sur une case vide de ton choix. Les pièces de l’adversaire comptent aussi.",
  findWin: "Trouve le gain",
  winning: (moves) => `Pour gagner : ${moves}.`,
};

import type * as en from "./en";

export const ladder: typeof en.ladder = {
  title: "Adversaires",
  description: "Grimpe du Poussin jusqu’à l’Oracle.",
  next: "Ton prochain adversaire",
  play: "Commencer la partie",
  rule: "Gagne sans annuler ni demander d’indice pour monter. Tu peux choisir qui tu veux.",
  top: "Tu as battu l’Oracle. Il n’y a pas plus fort !",
  beaten: "Battu",
  score: (won, lost) => `Victoires : ${won} · Défaites : ${lost}`,
  rating: (value) => `Ta cote : ${value}`,
  seeGraph: "Vois comment elle a évolué.",
};

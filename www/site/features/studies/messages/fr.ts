import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const studies: typeof en.studies = {
  title: "Mes études",
  description: "Commente des parties et compose des problèmes.",
  invitation: "Écris ta première étude",
  empty:
    "Une étude, c’est une partie avec tes commentaires, tes flèches et tes variantes, ou un problème que tu inventes. Envoie-la par un lien, imprime-la ou mets-la sur le site de ton club.",
  create: "Nouvelle étude",
  filter: "Chercher",
  noMatch: "Aucune étude ne contient ces mots.",
  unreadable: "Cette étude est illisible",
  game: (tiles) => plural(tiles, { one: `Partie de ${tiles} pièce`, other: `Partie de ${tiles} pièces` }),
  problem: "Problème",
  set: (n) => `Série de ${n}`,
  duplicate: "Dupliquer",
  duplicated: "La copie est en haut de la liste.",
};

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const ratings: typeof en.ratings = {
  names: { game: "Cote de jeu", puzzle: "Cote de problèmes" },
  basis: {
    game: (count) => plural(count, { one: `${count} partie`, other: `${count} parties` }),
    puzzle: (count) => plural(count, { one: `${count} problème`, other: `${count} problèmes` }),
  },
  provisional: "encore provisoire",
  none: {
    game: "Termine une partie contre l’ordinateur, sans annuler ni demander d’indice.",
    puzzle: "Essaie un problème pour en avoir une.",
  },
  graph: (first, from, last, to) => `De ${first} le ${from} à ${last} le ${to}`,
};

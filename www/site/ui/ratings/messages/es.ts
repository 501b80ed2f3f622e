import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const ratings: typeof en.ratings = {
  names: { game: "Puntuación en partidas", puzzle: "Puntuación en problemas" },
  basis: {
    game: (count) => plural(count, { one: `${count} partida`, other: `${count} partidas` }),
    puzzle: (count) => plural(count, { one: `${count} problema`, other: `${count} problemas` }),
  },
  provisional: "aún provisional",
  none: {
    game: "Termina una partida contra el ordenador, sin deshacer ni pedir pistas.",
    puzzle: "Intenta un problema para tenerla.",
  },
  graph: (first, from, last, to) => `De ${first} el ${from} a ${last} el ${to}`,
};

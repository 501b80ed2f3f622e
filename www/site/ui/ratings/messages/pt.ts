import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const ratings: typeof en.ratings = {
  names: { game: "Pontuação em jogos", puzzle: "Pontuação em desafios" },
  basis: {
    game: (count) => plural(count, { one: `${count} jogo`, other: `${count} jogos` }),
    puzzle: (count) => plural(count, { one: `${count} desafio`, other: `${count} desafios` }),
  },
  provisional: "ainda provisória",
  none: {
    game: "Acaba um jogo contra o computador, sem desfazer nem pedir dicas.",
    puzzle: "Tenta um desafio para a teres.",
  },
  graph: (first, from, last, to) => `De ${first} em ${from} para ${last} em ${to}`,
};

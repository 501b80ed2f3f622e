import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const studies: typeof en.studies = {
  title: "Os meus estudos",
  description: "Comenta jogos e compõe desafios.",
  invitation: "Escreve o teu primeiro estudo",
  empty:
    "Um estudo é um jogo com os teus comentários, setas e variantes, ou um desafio inventado por ti. Envia-o numa ligação, imprime-o ou põe-no no site do teu clube.",
  create: "Novo estudo",
  filter: "Procurar",
  noMatch: "Nenhum estudo tem essas palavras.",
  unreadable: "Não é possível ler este estudo",
  game: (tiles) => plural(tiles, { one: `Jogo de ${tiles} peça`, other: `Jogo de ${tiles} peças` }),
  problem: "Desafio",
  set: (n) => `Série de ${n}`,
  duplicate: "Duplicar",
  duplicated: "A cópia está no topo da lista.",
};

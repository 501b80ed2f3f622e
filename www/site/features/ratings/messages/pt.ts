import type * as en from "./en";

export const page: typeof en.page = {
  title: "A minha pontuação",
  description: "A tua força de jogo, e como tem crescido.",
  raise: { game: "Escolhe um adversário", puzzle: "Resolve desafios" },
  scale:
    "Toda a gente começa com 500. Vencer um adversário mais forte dá mais pontos. De cada desafio só conta a primeira tentativa. A escala é própria deste jogo, e não é a do xadrez.",
};

import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jogar",
  offer: "Primeira vez? Aprende a jogar",
  shortOffer: "Aprende a jogar",
  send: "Enviar a tua jogada",
  hidden: "Há ajudas escondidas",
  showAids: "Mostrar ajudas",
  championship: ["Treino para o campeonato", "Faísca como à mesa: sem marcas, dicas nem voltar atrás."],
  opponents: "Todos os adversários",
  result: "Resultado",
  rating: "Pontuação",
  unrated: { aided: "Não pontua:\ncom ajuda", board: "Não pontua:\noutro tabuleiro", mixed: "Não pontua" },
  next: {
    stronger: (name) => `A seguir: ${name}`,
    easier: (name) => `Para aquecer: ${name}`,
    unaided: "Para subires, ganha sem desfazer nem dicas.",
    learn: "Aprende a ganhar",
    review: "Vê onde se decidiu",
    puzzles: "Experimenta os desafios",
  },
  sendLast: "Enviar a tua última jogada",
  sendAgain: "Enviar outra vez",
  invite: "Enviar o convite",
  sent: "O meu rival já a tem",
};

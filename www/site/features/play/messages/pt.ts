import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jogar",
  offer: "Primeira vez? Aprende a jogar",
  shortOffer: "Aprende a jogar",
  send: "Enviar a tua jogada",
  hidden: "Há ajudas escondidas",
  showAids: "Mostrar ajudas",
  championship: ["Treino para o campeonato", "Faísca como à mesa: sem marcas, dicas nem voltar atrás."],
  sendLast: "Enviar a tua última jogada",
  sendAgain: "Enviar outra vez",
  invite: "Enviar o convite",
  sent: "O meu rival já a tem",
};

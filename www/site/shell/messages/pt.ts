import type * as en from "./en";

export const shell: typeof en.shell = {
  nav: { play: "Jogar", learn: "Aprender", puzzles: "Desafios", more: "Mais" },
  fullScreen: "Ecrã inteiro",
  exitFullScreen: "Sair do ecrã inteiro",
  storage: {
    unsaved:
      "Podes continuar a jogar, mas nada fica guardado: o armazenamento do navegador está cheio ou bloqueado.",
    unreadable:
      "Há dados guardados que estão danificados ou são de uma versão mais recente. Foram postos de parte, não apagados.",
  },
  removed: {
    game: "Esse jogo foi apagado noutro separador. Aqui tens um novo.",
    player: "O teu nome foi removido noutro separador. Agora jogas sem nome.",
  },
  link: {
    behind: "Essa ligação é antiga. É assim que o jogo está agora.",
    ownMove: "Essa ligação acaba com uma jogada do teu lado que não foi feita aqui.",
    playedForYou: "Essa ligação traz uma jogada tua que não fizeste aqui, por isso o teu jogo não mudou.",
    diverged: "Essa ligação tem jogadas diferentes das do teu jogo. Os dois estão em «Os meus jogos».",
  },
  otherPlayers: (name) => (name ? `Esta jogada é para ${name}.` : "Esta jogada é para quem joga sem nome."),
  linkActions: {
    playAfresh: "Jogar de novo",
    swapSeats: "Sou o outro jogador",
    vouch: "Fi-la noutro aparelho",
    switchPlayer: "Trocar de jogador",
  },
  unknownLink: "Essa ligação não leva a nenhum jogo nem página. Pode ter sido cortada.",
  changePlayer: "Quem joga?",
};

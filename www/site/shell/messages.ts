import type { Translations } from "../site";

const en = {
  nav: { play: "Play", learn: "Learn", puzzles: "Puzzles", more: "More" },
  fullScreen: "Full screen",
  exitFullScreen: "Leave full screen",
  storage: {
    unsaved:
      "You can play on, but games and progress are not being kept: this browser’s storage is full or blocked.",
    unreadable:
      "Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.",
  },
  removed: {
    game: "That game was deleted in another tab. Here is a new one.",
    player: "Your player was removed in another tab. You are now playing as the guest.",
  },
  link: {
    behind: "That link is an old one. This is the game as it stands.",
    ownMove: "That link ends with a move of your side, which was not made here.",
    diverged: "That link has other moves than your copy of the game. Both are in My games.",
  },
  otherPlayers: (name: string | null): string =>
    name ? `That link answers a game of ${name}’s.` : "That link answers a game of the guest’s.",
  linkActions: {
    playAfresh: "Play it afresh",
    swapSeats: "I am the other player",
    switchPlayer: "Switch and open",
  },
  unknownLink: "That link names no game or page here. It may have been cut short.",
};

const es: typeof en = {
  nav: { play: "Jugar", learn: "Aprender", puzzles: "Problemas", more: "Más" },
  fullScreen: "Pantalla completa",
  exitFullScreen: "Salir de la pantalla completa",
  storage: {
    unsaved:
      "Puedes seguir jugando, pero no se guarda nada: el almacenamiento del navegador está lleno o bloqueado.",
    unreadable:
      "Hay datos guardados que están dañados o son de una versión más nueva. Se han apartado, no borrado.",
  },
  removed: {
    game: "Esa partida se ha borrado en otra pestaña. Aquí tienes una nueva.",
    player: "Tu nombre se ha quitado en otra pestaña. Ahora juegas sin nombre.",
  },
  link: {
    behind: "Ese enlace es antiguo. Así va la partida ahora.",
    ownMove: "Ese enlace termina con una jugada de tu lado que no se hizo aquí.",
    diverged: "Ese enlace tiene jugadas distintas de las de tu partida. Las dos están en «Mis partidas».",
  },
  otherPlayers: (name) =>
    name
      ? `Ese enlace responde a una partida de ${name}.`
      : "Ese enlace responde a una partida jugada sin nombre.",
  linkActions: {
    playAfresh: "Jugarla de nuevo",
    swapSeats: "Soy el otro jugador",
    switchPlayer: "Cambiar y abrir",
  },
  unknownLink: "Ese enlace no lleva a ninguna partida ni página. Puede que esté cortado.",
};

const pt: typeof en = {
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
    diverged: "Essa ligação tem jogadas diferentes das do teu jogo. Os dois estão em «Os meus jogos».",
  },
  otherPlayers: (name) =>
    name ? `Essa ligação responde a um jogo de ${name}.` : "Essa ligação responde a um jogo feito sem nome.",
  linkActions: {
    playAfresh: "Jogar de novo",
    swapSeats: "Sou o outro jogador",
    switchPlayer: "Mudar e abrir",
  },
  unknownLink: "Essa ligação não leva a nenhum jogo nem página. Pode ter sido cortada.",
};

const fr: typeof en = {
  nav: { play: "Jouer", learn: "Apprendre", puzzles: "Problèmes", more: "Plus" },
  fullScreen: "Plein écran",
  exitFullScreen: "Quitter le plein écran",
  storage: {
    unsaved:
      "Tu peux continuer à jouer, mais rien n’est enregistré : le stockage du navigateur est plein ou bloqué.",
    unreadable:
      "Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles ont été mises de côté, pas effacées.",
  },
  removed: {
    game: "Cette partie a été supprimée dans un autre onglet. En voici une nouvelle.",
    player: "Ton nom a été retiré dans un autre onglet. Tu joues maintenant sans nom.",
  },
  link: {
    behind: "Ce lien est ancien. Voici où en est la partie.",
    ownMove: "Ce lien finit par un coup de ton camp, qui n’a pas été joué ici.",
    diverged: "Ce lien contient d’autres coups que ta partie. Les deux sont dans « Mes parties ».",
  },
  otherPlayers: (name) =>
    name ? `Ce lien répond à une partie jouée par ${name}.` : "Ce lien répond à une partie jouée sans nom.",
  linkActions: {
    playAfresh: "La rejouer",
    swapSeats: "Je suis l’autre joueur",
    switchPlayer: "Changer et ouvrir",
  },
  unknownLink: "Ce lien ne mène à aucune partie ni page. Il a peut-être été coupé.",
};

export const SHELL_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

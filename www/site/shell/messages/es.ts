import type * as en from "./en";

export const shell: typeof en.shell = {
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
    playedForYou: "Ese enlace trae una jugada tuya que no hiciste aquí, así que tu partida no ha cambiado.",
    diverged: "Ese enlace tiene jugadas distintas de las de tu partida. Las dos están en «Mis partidas».",
  },
  otherPlayers: (name) =>
    name
      ? `Ese enlace responde a una partida de ${name}.`
      : "Ese enlace responde a una partida jugada sin nombre.",
  linkActions: {
    playAfresh: "Jugarla de nuevo",
    swapSeats: "Soy el otro jugador",
    vouch: "La hice en otro sitio",
    switchPlayer: "Cambiar y abrir",
  },
  unknownLink: "Ese enlace no lleva a ninguna partida ni página. Puede que esté cortado.",
  changePlayer: "¿Quién juega?",
};

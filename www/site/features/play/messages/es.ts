import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jugar",
  offer: "¿Primera vez? Aprende a jugar",
  shortOffer: "Aprende a jugar",
  send: "Enviar tu jugada",
  hidden: "Hay ayudas ocultas",
  showAids: "Mostrar ayudas",
  championship: ["Práctica de campeonato", "Faísca como en la mesa: sin marcas, pistas ni vuelta atrás."],
  opponents: "Todos los rivales",
  result: "Resultado",
  rating: "Puntuación",
  unrated: { aided: "No puntúa:\ncon ayuda", board: "No puntúa:\notro tablero", mixed: "No puntúa" },
  next: {
    stronger: (name) => `Próximo rival: ${name}`,
    easier: (name) => `Para calentar: ${name}`,
    unaided: "Para subir, gana sin deshacer ni pistas.",
    learn: "Aprende a ganar",
    review: "Mira dónde se decidió",
    puzzles: "Prueba los problemas",
  },
  sendLast: "Enviar tu última jugada",
  sendAgain: "Volver a enviar",
  invite: "Enviar la invitación",
  sent: "Mi rival ya lo tiene",
};

import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jugar",
  offer: "¿Primera vez? Aprende a jugar",
  shortOffer: "Aprende a jugar",
  send: "Enviar tu jugada",
  hidden: "Hay ayudas ocultas",
  showAids: "Mostrar ayudas",
  championship: ["Práctica de campeonato", "Faísca como en la mesa: sin marcas, pistas ni vuelta atrás."],
  sendLast: "Enviar tu última jugada",
  sendAgain: "Volver a enviar",
  invite: "Enviar la invitación",
  sent: "Mi rival ya lo tiene",
};

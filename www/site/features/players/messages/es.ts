import type * as en from "./en";

export const players: typeof en.players = {
  title: "Quién juega",
  note: "Cada nombre guarda sus partidas y su progreso.",
  name: "Un nombre nuevo",
  remove: (name) => `Quitar a ${name}`,
  confirm: (name) => `¿Quitar a ${name}, con todas sus partidas y su progreso?`,
  keep: "Guardar mi progreso con un nombre",
  whoseProgress: "Alguien ha estado jugando aquí sin nombre. ¿Son tuyas esas partidas y ese progreso?",
  mine: "Sí, son míos",
  notMine: "No, empezar de cero",
  card: "Mi tarjeta",
  cardNote: "Ábrela en otro aparato, y los deberes que hagas allí se entregarán como tuyos. Es solo para ti.",
  cardOpened: (name) =>
    `Esta tarjeta es de ${name}. Con ella, lo que juegues y entregues en este aparato será tuyo.`,
  iAm: (name) => `Soy ${name}`,
  welcome: (name) => `¡Hola, ${name}! Este aparato ya te conoce.`,
  taken: (name) => `Aquí ya hay alguien que se llama ${name}. Añade un apellido o una inicial.`,
  confirmPupil: (name) =>
    `¿Quitar a ${name} de este dispositivo? Lo que ya ha llegado a la clase se queda allí.`,
  whoAreYou: "¿Quién eres?",
  tapName: "Toca tu nombre",
  areYou: (name) => `¿Eres ${name}?`,
  joining: "Conectando…",
  nameTaken: "Alguien acaba de elegir ese nombre. Si es el tuyo, avisa a tu profesor.",
  takenNote: "Un nombre con marca ya está en uso. Si es el tuyo, avisa a tu profesor.",
};

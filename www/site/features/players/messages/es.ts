import type * as en from "./en";

export const players: typeof en.players = {
  title: "Quién juega",
  note: "En un ordenador compartido, cada nombre guarda sus partidas y su progreso.",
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
};

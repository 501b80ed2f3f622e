import type * as en from "./en";

export const players: typeof en.players = {
  title: "Quién juega",
  note: "En un ordenador compartido, cada nombre guarda sus partidas y su progreso.",
  name: "Un nombre nuevo",
  remove: (name) => `Quitar a ${name}`,
  confirm: (name) => `¿Quitar a ${name}, con todas sus partidas y su progreso?`,
  keep: "Guardar mi progreso con un nombre",
  taken: (name) => `Aquí ya hay alguien que se llama ${name}. Añade un apellido o una inicial.`,
};

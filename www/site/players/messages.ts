import type { Translations } from "../site";

const en = {
  title: "Who is playing",
  note: "On a shared computer, each name keeps its own games and progress.",
  name: "A new name",
  remove: (name: string): string => `Remove ${name}`,
  confirm: (name: string): string => `Remove ${name}, with all their games and progress?`,
  keep: "Keep my progress under a name",
  taken: (name: string): string => `Someone here is already called ${name}. Add a surname or an initial.`,
};

const es: typeof en = {
  title: "Quién juega",
  note: "En un ordenador compartido, cada nombre guarda sus partidas y su progreso.",
  name: "Un nombre nuevo",
  remove: (name) => `Quitar a ${name}`,
  confirm: (name) => `¿Quitar a ${name}, con todas sus partidas y su progreso?`,
  keep: "Guardar mi progreso con un nombre",
  taken: (name) => `Aquí ya hay alguien que se llama ${name}. Añade un apellido o una inicial.`,
};

const pt: typeof en = {
  title: "Quem está a jogar",
  note: "Num computador partilhado, cada nome guarda os seus jogos e o seu progresso.",
  name: "Um nome novo",
  remove: (name) => `Remover ${name}`,
  confirm: (name) => `Remover ${name}, com todos os seus jogos e progresso?`,
  keep: "Guardar o meu progresso com um nome",
  taken: (name) => `Já há aqui alguém que se chama ${name}. Junta um apelido ou uma inicial.`,
};

const fr: typeof en = {
  title: "Qui joue",
  note: "Sur un ordinateur partagé, chaque nom garde ses parties et sa progression.",
  name: "Un nouveau nom",
  remove: (name) => `Retirer ${name}`,
  confirm: (name) => `Retirer ${name}, avec toutes ses parties et sa progression ?`,
  keep: "Garder ma progression sous un nom",
  taken: (name) => `Quelqu’un s’appelle déjà ${name} ici. Ajoute un nom de famille ou une initiale.`,
};

export const PLAYER_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

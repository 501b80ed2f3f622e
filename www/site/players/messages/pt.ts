import type * as en from "./en";

export const players: typeof en.players = {
  title: "Quem está a jogar",
  note: "Num computador partilhado, cada nome guarda os seus jogos e o seu progresso.",
  name: "Um nome novo",
  remove: (name) => `Remover ${name}`,
  confirm: (name) => `Remover ${name}, com todos os seus jogos e progresso?`,
  keep: "Guardar o meu progresso com um nome",
  taken: (name) => `Já há aqui alguém que se chama ${name}. Junta um apelido ou uma inicial.`,
};

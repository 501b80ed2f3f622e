import type * as en from "./en";

export const players: typeof en.players = {
  title: "Qui joue",
  note: "Sur un ordinateur partagé, chaque nom garde ses parties et sa progression.",
  name: "Un nouveau nom",
  remove: (name) => `Retirer ${name}`,
  confirm: (name) => `Retirer ${name}, avec toutes ses parties et sa progression ?`,
  keep: "Garder ma progression sous un nom",
  taken: (name) => `Quelqu’un s’appelle déjà ${name} ici. Ajoute un nom de famille ou une initiale.`,
};

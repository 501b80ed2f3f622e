import type * as en from "./en";

export const viewer: typeof en.viewer = {
  puzzle: "Problème",
  replay: "Partie",
  diagram: "Diagramme",
  study: "Étude",
  part: (n, total) => `${n} sur ${total}`,
  previous: "Étude précédente",
  next: "Étude suivante",
};

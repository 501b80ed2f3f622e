import type * as en from "./en";

export const viewer: typeof en.viewer = {
  puzzle: "Problema",
  replay: "Repetición",
  diagram: "Diagrama",
  study: "Estudio",
  part: (n, total) => `${n} de ${total}`,
  previous: "Estudio anterior",
  next: "Estudio siguiente",
};

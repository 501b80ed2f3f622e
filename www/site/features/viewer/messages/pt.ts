import type * as en from "./en";

export const viewer: typeof en.viewer = {
  puzzle: "Desafio",
  replay: "Repetição",
  diagram: "Diagrama",
  study: "Estudo",
  part: (n, total) => `${n} de ${total}`,
  previous: "Estudo anterior",
  next: "Estudo seguinte",
};

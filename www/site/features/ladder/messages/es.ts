import type * as en from "./en";

export const ladder: typeof en.ladder = {
  title: "Rivales",
  description: "Sube del Pollito al Oráculo.",
  next: "Tu próximo rival",
  play: "Empezar la partida",
  rule: "Gana sin deshacer ni pedir pistas para subir. Puedes elegir a cualquiera.",
  top: "Has ganado al Oráculo. ¡No hay nadie más fuerte!",
  beaten: "Superado",
  score: (won, lost) => `Victorias: ${won} · Derrotas: ${lost}`,
  rating: (value) => `Tu puntuación: ${value}`,
  seeGraph: "Mira cómo ha cambiado.",
};

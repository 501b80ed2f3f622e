import type * as en from "./en";

export const page: typeof en.page = {
  title: "Mi puntuación",
  description: "Tu fuerza de juego, y cómo ha crecido.",
  raise: { game: "Elige rival", puzzle: "Resuelve problemas" },
  scale:
    "Todo el mundo empieza con 500. Ganar a un rival más fuerte da más puntos. De cada problema solo cuenta el primer intento. La escala es propia de este juego, y no es la del ajedrez.",
};

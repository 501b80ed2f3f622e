import type * as en from "./en";

export const editor: typeof en.editor = {
  boardNote: "Un juego, un problema, un diagrama o una partida comentada de Sinapsis o Faísca.",
  show: "Qué mostrar",
  kinds: {
    play: "Juego",
    daily: "Problema del día",
    puzzle: "Problema o serie",
    diagram: "Diagrama",
    analysis: "Partida comentada",
  },
  source: "Enlace, estudio o jugadas",
  sourceNotes: {
    play: "Déjalo en blanco para una partida nueva, o pega cualquier enlace de la web de Sinapsis.",
    puzzle: "Pega un enlace o tus propios problemas, o enuméralos así: c-12 c-13.",
    diagram: "Pega un enlace o un estudio, o escribe las jugadas así: b2 b3 d3.",
    analysis: "En la web de Sinapsis, abre la partida o el estudio y elige Compartir → Copiar. Pégalo aquí.",
  },
  board: "Tablero",
  game: "Juego",
  opponent: "Rival",
  usual: "El de siempre",
  level: (level) => `Nivel ${level}`,
  twoPeople: "Dos personas",
  tile: "Se abre en la ficha",
  tileNote: "0 es el inicio. En blanco, el punto del enlace o, si no, el final.",
  weekly: "Problema semanal",
  weeklyNote:
    "Ponlo una sola vez. Muestra el problema de la semana, las soluciones y la clasificación, y los mantiene al día.",
  openQueue: "Programar problemas",
};

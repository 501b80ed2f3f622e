import type * as en from "./en";

export const print: typeof en.print = {
  title: "Imprimir",
  description: "Un tablero con sus fichas, u hojas de problemas.",
  kinds: { kit: "Tablero y fichas", worksheet: "Hojas de problemas" },
  count: "Problemas",
  others: "Sacar otros",
  working: "Calculando las soluciones…",
  noGrade: "Elige al menos una dificultad.",
  pages: (n) => `${n} páginas, para A4 o carta. Imprime al 100 %, a una cara.`,
  board: "El tablero",
  cut: "Las fichas: recorta por las líneas de puntos",
  setUp:
    "Un juego para dos. Se empieza con el tablero vacío y las fichas a la vista, y se sortea quién sale.",
  name: "Nombre: ______________________________",
  brief:
    "Tu ficha va en la casilla marcada y solo gana una jugada. Dibuja su flecha. Se cuentan también las fichas del rival.",
  task: (plies) => (plies === 1 ? "Gana con esta ficha" : `Gana en ${plies} fichas`),
  answers: "Soluciones",
  again: "La dirección de esta página vuelve a imprimir la misma hoja.",
  qr: "Código QR que abre estos problemas",
  noQr: "El enlace de esta serie es demasiado largo para un código QR.",
  noWin: "Aquí no se ha podido demostrar ninguna victoria.",
  alsoWins: (moves) => `También gana: ${moves}.`,
  sequel: (cells) => `Sigue: ${cells}.`,
  layout: "Cómo imprimirlo",
  layouts: { replay: "Con sus notas", puzzle: "Como problemas" },
  paper: "Para A4 o carta.",
  answersApart: "Para A4 o carta. Las soluciones empiezan en otra página.",
  studyBrief:
    "Dibuja la flecha que gana, en la casilla marcada o, si no la hay, en cualquier casilla vacía. Se cuentan también las fichas del rival.",
  findWin: "Busca cómo ganar",
  winning: (moves) => `Para ganar: ${moves}.`,
};

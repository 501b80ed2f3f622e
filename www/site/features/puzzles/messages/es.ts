import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const puzzles: typeof en.puzzles = {
  title: "Problemas",
  one: "Problema",
  daily: "El problema de hoy",
  solve: "Resolver",
  solved: "Resuelto",
  streak: (days) => plural(days, { one: `Racha: ${days} día.`, other: `Racha: ${days} días seguidos.` }),
  grades: ["Muy fácil", "Fácil", "Medio", "Difícil", "Muy difícil"],
  count: (solved, all) => `${solved} de ${all}`,
  next: "Siguiente",
  another: "Otro problema",
  noStreak: "Resuélvelo cada día para hacer racha.",
  solvedWithHelp: "Resuelto con ayuda",
  allSolved: "Todos resueltos",
  gradeDone: (grade) => `¡Muy bien! Has resuelto todos los problemas de dificultad ${grade}.`,
  finish: "Listo",
  again: "Otro intento",
  themes: "Temas",
  themesNote: "Practica una idea cada vez.",
  weakest: "El que más te cuesta por ahora. ¡Con un poco de práctica te saldrá!",
  mistakes: "De mis partidas",
  mistakesNote: "Encuentra las victorias que se te escaparon.",
  reviewing: "Repasando tus partidas…",
  noGames:
    "Termina una partida y, si se te escapa una victoria, aparecerá aquí como problema. Si jugáis dos personas, di en Mis partidas quién eras tú.",
  noMistakes: "No hemos encontrado victorias que se te escaparan en tus últimas partidas.",
  mistakesFound: "En todas estas podías ganar. ¿Ves ahora cómo?",
  mistakesDone: "¡Muy bien! Las has encontrado todas.",
  practise: (theme) => `Practicar el tema: ${theme}`,
  advice: (theme) => `Te vendrá bien practicar: ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Vuelve un problema que te costó. ¿Te sale ahora?",
      other: `Vuelven ${n} problemas que te costaron. ¿Te salen ahora?`,
    }),
  winIn: (plies) =>
    plies === null
      ? "Busca cómo ganar"
      : plural(plies, { one: `Gana con ${plies} ficha`, other: `Gana en ${plies} fichas` }),
};

export const set: typeof en.set = {
  untitled: "Una serie de problemas",
  begun: (n, total) => `Hechos: ${n} de ${total}`,
};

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
  stream: "Problemas para ti",
  streamNote: "Empiezan fáciles y crecen contigo.",
  begin: "Empezar",
  goOn: "Seguir resolviendo",
  rating: "Puntuación",
  solvedSoFar: (n) => `Resueltos hasta ahora: ${n}.`,
  comesBack: "Este volverá dentro de dos días.",
  nextDue: "Ahora, uno que te costó.",
  nextWin: (plies) =>
    plural(plies, { one: `Ahora, a ganar con ${plies} ficha.`, other: `Ahora, a ganar en ${plies} fichas.` }),
  nextOfTheme: (theme) => `Ahora, más de «${theme}».`,
  count: (solved, all) => `${solved} de ${all}`,
  next: "Siguiente",
  another: "Otro problema",
  noStreak: "Resuélvelo cada día para hacer racha.",
  solvedWithHelp: "Resuelto con ayuda",
  allSolved: "Todos resueltos",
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
  noMistakes: "En tus últimas partidas no se te escapó ninguna victoria que pudieras ver.",
  mistakesFound: "En todas estas podías ganar. ¿Ves ahora cómo?",
  mistakesDone: "¡Muy bien! Las has encontrado todas.",
  practise: (theme) => `Practicar el tema: ${theme}`,
  advice: (theme) => `Te vendrá bien practicar: ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Vuelve un problema que te costó. ¿Te sale ahora?",
      other: `Vuelven ${n} problemas que te costaron. ¿Te salen ahora?`,
    }),
  winIn: (plies) => plural(plies, { one: `Gana con ${plies} ficha`, other: `Gana en ${plies} fichas` }),
};

export const set: typeof en.set = {
  untitled: "Una serie de problemas",
  begun: (n, total) => `Hechos: ${n} de ${total}`,
};

export const sprint: typeof en.sprint = {
  title: "Contrarreloj",
  note: "¿Cuántos resuelves en tres minutos?",
  rules:
    "Resuelve todos los que puedas en tres minutos. Cada vez son más difíciles, y al tercer fallo se acaba. Tu puntuación no cambia.",
  start: "Poner el reloj en marcha",
  again: "Otra vez",
  stop: "Parar",
  timeLeft: "Tiempo que queda",
  hurry: (seconds) => `Quedan ${seconds} segundos.`,
  score: (n) => plural(n, { one: `${n} problema resuelto`, other: `${n} problemas resueltos` }),
  misses: (n, most) => `Fallos: ${n} de ${most}`,
  best: (n) => `Tu récord: ${n}`,
  noBest: "Aún no tienes récord",
  newBest: "¡Nuevo récord!",
  missed: "Este lo fallaste. Pruébalo sin reloj.",
};

import type { Translations } from "../site";

const en = {
  title: "Puzzles",
  one: "Puzzle",
  daily: "Today’s puzzle",
  solve: "Solve it",
  solved: "Solved",
  streak: (days: number): string => (days === 1 ? "Streak: 1 day." : `Streak: ${days} days in a row.`),
  grades: ["Very easy", "Easy", "Medium", "Hard", "Very hard"],
  count: (solved: number, all: number): string => `${solved} of ${all}`,
  next: "Next puzzle",
  another: "Another puzzle",
  noStreak: "Solve it every day to build a streak.",
  solvedWithHelp: "Solved with help",
  allSolved: "All solved",
  gradeDone: (grade: number): string => `Well done! You have solved every puzzle of grade ${grade}.`,
};

const es: typeof en = {
  title: "Problemas",
  one: "Problema",
  daily: "El problema de hoy",
  solve: "Resolver",
  solved: "Resuelto",
  streak: (days) => (days === 1 ? "Racha: 1 día." : `Racha: ${days} días seguidos.`),
  grades: ["Muy fácil", "Fácil", "Medio", "Difícil", "Muy difícil"],
  count: (solved, all) => `${solved} de ${all}`,
  next: "Siguiente",
  another: "Otro problema",
  noStreak: "Resuélvelo cada día para hacer racha.",
  solvedWithHelp: "Resuelto con ayuda",
  allSolved: "Todos resueltos",
  gradeDone: (grade) => `¡Muy bien! Has resuelto todos los problemas de dificultad ${grade}.`,
};

const pt: typeof en = {
  title: "Desafios",
  one: "Desafio",
  daily: "O desafio de hoje",
  solve: "Resolver",
  solved: "Resolvido",
  streak: (days) => (days === 1 ? "Sequência: 1 dia." : `Sequência: ${days} dias seguidos.`),
  grades: ["Muito fácil", "Fácil", "Médio", "Difícil", "Muito difícil"],
  count: (solved, all) => `${solved} de ${all}`,
  next: "Seguinte",
  another: "Outro desafio",
  noStreak: "Resolve-o todos os dias para fazeres uma sequência.",
  solvedWithHelp: "Resolvido com ajuda",
  allSolved: "Todos resolvidos",
  gradeDone: (grade) => `Muito bem! Resolveste todos os desafios de dificuldade ${grade}.`,
};

const fr: typeof en = {
  title: "Problèmes",
  one: "Problème",
  daily: "Le problème du jour",
  solve: "Résoudre",
  solved: "Résolu",
  streak: (days) => (days === 1 ? "Série : 1 jour." : `Série : ${days} jours de suite.`),
  grades: ["Très facile", "Facile", "Moyen", "Difficile", "Très difficile"],
  count: (solved, all) => `${solved} sur ${all}`,
  next: "Suivant",
  another: "Un autre problème",
  noStreak: "Résous-le chaque jour pour faire une série.",
  solvedWithHelp: "Résolu avec de l’aide",
  allSolved: "Tous résolus",
  gradeDone: (grade) => `Bravo ! Tu as résolu tous les problèmes de difficulté ${grade}.`,
};

export const PUZZLE_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

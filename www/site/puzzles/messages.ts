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
  finish: "Done",
  again: "Another go",
  themes: "Themes",
  themesNote: "Practise one idea at a time.",
  weakest: "Your trickiest so far. A little practice will help!",
  slips: "From my games",
  slipsNote: "Find the wins that got away.",
  reviewing: "Looking through your games…",
  noGames:
    "Finish a game, and any win that you missed will become a puzzle here. For a game between two people, say which one you were in My games.",
  noSlips: "No missed wins were found in your latest games.",
  slipsFound: "You had a win in each of these. Can you find it now?",
  slipsDone: "Well done! You have found them all.",
  practise: (theme: string): string => `Practise the theme: ${theme}`,
  advice: (theme: string): string => `A good one to practise next: ${theme}.`,
  due: (n: number): string =>
    n === 1
      ? "A tricky puzzle is back. Can you do it now?"
      : `${n} tricky puzzles are back. Can you do them now?`,
  winIn: (plies: number | null): string =>
    plies === null ? "Find the win" : plies === 1 ? "Win with 1 tile" : `Win in ${plies} tiles`,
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
  finish: "Listo",
  again: "Otro intento",
  themes: "Temas",
  themesNote: "Practica una idea cada vez.",
  weakest: "El que más te cuesta por ahora. ¡Con un poco de práctica te saldrá!",
  slips: "De mis partidas",
  slipsNote: "Encuentra las victorias que se te escaparon.",
  reviewing: "Repasando tus partidas…",
  noGames:
    "Termina una partida y, si se te escapa una victoria, aparecerá aquí como problema. Si jugáis dos personas, di en Mis partidas quién eras tú.",
  noSlips: "No hemos encontrado victorias que se te escaparan en tus últimas partidas.",
  slipsFound: "En todas estas podías ganar. ¿Ves ahora cómo?",
  slipsDone: "¡Muy bien! Las has encontrado todas.",
  practise: (theme) => `Practicar el tema: ${theme}`,
  advice: (theme) => `Te vendrá bien practicar: ${theme}.`,
  due: (n) =>
    n === 1
      ? "Vuelve un problema que te costó. ¿Te sale ahora?"
      : `Vuelven ${n} problemas que te costaron. ¿Te salen ahora?`,
  winIn: (plies) =>
    plies === null ? "Busca cómo ganar" : plies === 1 ? "Gana con 1 ficha" : `Gana en ${plies} fichas`,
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
  finish: "Concluir",
  again: "Outra tentativa",
  themes: "Temas",
  themesNote: "Treina uma ideia de cada vez.",
  weakest: "O que te custa mais, por agora. Com um pouco de treino chegas lá!",
  slips: "Dos meus jogos",
  slipsNote: "Descobre as vitórias que te escaparam.",
  reviewing: "A rever os teus jogos…",
  noGames:
    "Acaba um jogo e, se te escapar uma vitória, ela aparece aqui como desafio. Num jogo entre duas pessoas, diz em Os meus jogos qual eras tu.",
  noSlips: "Não encontrámos vitórias que te tenham escapado nos teus últimos jogos.",
  slipsFound: "Em todas estas posições podias ganhar. Já vês como?",
  slipsDone: "Muito bem! Descobriste-as todas.",
  practise: (theme) => `Treinar o tema: ${theme}`,
  advice: (theme) => `Um bom tema para treinares: ${theme}.`,
  due: (n) =>
    n === 1
      ? "Voltou um desafio que te custou. Já consegues?"
      : `Voltaram ${n} desafios que te custaram. Já consegues?`,
  winIn: (plies) =>
    plies === null ? "Descobre como ganhar" : plies === 1 ? "Ganha com 1 peça" : `Ganha em ${plies} peças`,
};

const fr: typeof en = {
  title: "Problèmes",
  one: "Problème",
  daily: "Le problème du jour",
  solve: "Résoudre",
  solved: "Résolu",
  streak: (days) => (days === 1 ? "Réussi 1 jour." : `Réussi ${days} jours de suite.`),
  grades: ["Très facile", "Facile", "Moyen", "Difficile", "Très difficile"],
  count: (solved, all) => `${solved} sur ${all}`,
  next: "Suivant",
  another: "Un autre problème",
  noStreak: "Résous-le chaque jour, et compte tes jours de suite.",
  solvedWithHelp: "Résolu avec de l’aide",
  allSolved: "Tous résolus",
  gradeDone: (grade) => `Bravo ! Tu as résolu tous les problèmes de difficulté ${grade}.`,
  finish: "Terminé",
  again: "Nouvel essai",
  themes: "Thèmes",
  themesNote: "Travaille une idée à la fois.",
  weakest: "Le plus dur pour toi, pour l’instant. Un peu d’entraînement t’aidera !",
  slips: "Dans mes parties",
  slipsNote: "Retrouve les victoires qui t’ont échappé.",
  reviewing: "Nous regardons tes parties…",
  noGames:
    "Termine une partie : si une victoire t’échappe, elle deviendra ici un problème. Pour une partie à deux, indique qui tu étais dans Mes parties.",
  noSlips: "Nous n’avons trouvé aucune victoire manquée dans tes dernières parties.",
  slipsFound: "Tu pouvais gagner dans chacune de ces positions. Vois-tu comment ?",
  slipsDone: "Bravo ! Tu les as toutes trouvées.",
  practise: (theme) => `Travailler le thème : ${theme}`,
  advice: (theme) => `Un bon thème à travailler : ${theme}.`,
  due: (n) =>
    n === 1
      ? "Un problème qui t’a résisté revient. Tu réessaies ?"
      : `${n} problèmes qui t’ont résisté reviennent. Tu réessaies ?`,
  winIn: (plies) =>
    plies === null
      ? "Trouve comment gagner"
      : plies === 1
        ? "Gagne avec 1 pièce"
        : `Gagne en ${plies} pièces`,
};

export const PUZZLE_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

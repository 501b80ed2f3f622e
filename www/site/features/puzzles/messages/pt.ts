import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const puzzles: typeof en.puzzles = {
  title: "Desafios",
  one: "Desafio",
  daily: "O desafio de hoje",
  solve: "Resolver",
  solved: "Resolvido",
  streak: (days) =>
    plural(days, { one: `Sequência: ${days} dia.`, other: `Sequência: ${days} dias seguidos.` }),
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
  mistakes: "Dos meus jogos",
  mistakesNote: "Descobre as vitórias que te escaparam.",
  reviewing: "A rever os teus jogos…",
  noGames:
    "Acaba um jogo e, se te escapar uma vitória, ela aparece aqui como desafio. Num jogo entre duas pessoas, diz em Os meus jogos qual eras tu.",
  noMistakes: "Não encontrámos vitórias que te tenham escapado nos teus últimos jogos.",
  mistakesFound: "Em todas estas posições podias ganhar. Já vês como?",
  mistakesDone: "Muito bem! Descobriste-as todas.",
  practise: (theme) => `Treinar o tema: ${theme}`,
  advice: (theme) => `Um bom tema para treinares: ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Voltou um desafio que te custou. Já consegues?",
      other: `Voltaram ${n} desafios que te custaram. Já consegues?`,
    }),
  winIn: (plies) =>
    plies === null
      ? "Descobre como ganhar"
      : plural(plies, { one: `Ganha com ${plies} peça`, other: `Ganha em ${plies} peças` }),
};

export const set: typeof en.set = {
  untitled: "Uma série de desafios",
  begun: (n, total) => `Feitos: ${n} de ${total}`,
};

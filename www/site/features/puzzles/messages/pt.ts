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
  stream: "Desafios para ti",
  streamNote: "Começam fáceis e crescem contigo.",
  begin: "Começar",
  goOn: "Continuar a resolver",
  rating: "Pontuação",
  solvedSoFar: (n) => `Resolvidos até agora: ${n}.`,
  comesBack: "Este volta daqui a dois dias.",
  nextDue: "A seguir, um que te custou.",
  nextWin: (plies) =>
    plural(plies, {
      one: `A seguir: ganha com ${plies} peça.`,
      other: `A seguir: ganha em ${plies} peças.`,
    }),
  nextOfTheme: (theme) => `A seguir, mais de «${theme}».`,
  count: (solved, all) => `${solved} de ${all}`,
  next: "Seguinte",
  another: "Outro desafio",
  noStreak: "Resolve-o todos os dias para fazeres uma sequência.",
  solvedWithHelp: "Resolvido com ajuda",
  allSolved: "Todos resolvidos",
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
  noMistakes: "Nos teus últimos jogos não te escapou nenhuma vitória que pudesses ver.",
  mistakesFound: "Em todas estas posições podias ganhar. Já vês como?",
  mistakesDone: "Muito bem! Descobriste-as todas.",
  practise: (theme) => `Treinar o tema: ${theme}`,
  advice: (theme) => `Um bom tema para treinares: ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Voltou um desafio que te custou. Já consegues?",
      other: `Voltaram ${n} desafios que te custaram. Já consegues?`,
    }),
  winIn: (plies) => plural(plies, { one: `Ganha com ${plies} peça`, other: `Ganha em ${plies} peças` }),
};

export const set: typeof en.set = {
  untitled: "Uma série de desafios",
  begun: (n, total) => `Feitos: ${n} de ${total}`,
};

export const sprint: typeof en.sprint = {
  title: "Contrarrelógio",
  note: "Quantos resolves em três minutos?",
  rules:
    "Resolve todos os que conseguires em três minutos. São cada vez mais difíceis, e à terceira falha acaba. A tua pontuação não muda.",
  start: "Pôr o relógio a contar",
  again: "Outra vez",
  stop: "Parar",
  timeLeft: "Tempo que falta",
  hurry: (seconds) => `Faltam ${seconds} segundos.`,
  score: (n) => plural(n, { one: `${n} desafio resolvido`, other: `${n} desafios resolvidos` }),
  misses: (n, most) => `Falhas: ${n} de ${most}`,
  best: (n) => `O teu recorde: ${n}`,
  noBest: "Ainda não tens recorde",
  newBest: "Novo recorde!",
  missed: "Falhaste este. Tenta sem relógio.",
};

import type * as en from "./en";

export const editor: typeof en.editor = {
  boardNote: "Um jogo, um desafio, um diagrama ou um jogo comentado de Sinapsis ou Faísca.",
  show: "O que mostrar",
  kinds: {
    play: "Jogo",
    daily: "Desafio do dia",
    puzzle: "Desafio ou série",
    diagram: "Diagrama",
    analysis: "Jogo comentado",
  },
  source: "Ligação, estudo ou jogadas",
  sourceNotes: {
    play: "Deixa em branco para um jogo novo, ou cola qualquer ligação do site do Sinapsis.",
    puzzle: "Cola uma ligação ou os teus desafios, ou enumera-os assim: c-12 c-13.",
    diagram: "Cola uma ligação ou um estudo, ou escreve as jogadas assim: b2 b3 d3.",
    analysis: "No site do Sinapsis, abre o jogo ou o estudo e escolhe Partilhar → Copiar. Cola aqui.",
  },
  board: "Tabuleiro",
  game: "Jogo",
  opponent: "Rival",
  usual: "O do costume",
  level: (level) => `Nível ${level}`,
  twoPeople: "Duas pessoas",
  tile: "Abre na peça",
  tileNote: "0 é o início. Em branco, o ponto da ligação ou então o fim.",
  weekly: "Desafio semanal",
  weeklyNote:
    "Põe-no uma só vez. Mostra o desafio da semana, as soluções e a classificação, e mantém-nos em dia.",
  openQueue: "Agendar desafios",
};

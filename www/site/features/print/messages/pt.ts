import type * as en from "./en";

export const print: typeof en.print = {
  title: "Imprimir",
  description: "Um tabuleiro com as peças, ou fichas de desafios.",
  kinds: { kit: "Tabuleiro e peças", worksheet: "Fichas de desafios" },
  count: "Desafios",
  others: "Tirar outros",
  working: "A calcular as soluções…",
  noGrade: "Escolhe pelo menos uma dificuldade.",
  pages: (n) => `${n} páginas, para A4 ou Letter. Imprime a 100%, só de um lado.`,
  board: "O tabuleiro",
  cut: "As peças: recorta pelo tracejado",
  setUp:
    "Um jogo para dois. Começa-se com o tabuleiro vazio e as peças à vista, e tira-se à sorte quem joga primeiro.",
  name: "Nome: ______________________________",
  brief:
    "A tua peça fica na casa marcada e só uma jogada ganha. Desenha a seta. Também se contam as peças do rival.",
  task: (plies) => (plies === 1 ? "Ganha com esta peça" : `Ganha em ${plies} peças`),
  answers: "Soluções",
  again: "O endereço desta página volta a imprimir a mesma ficha.",
  qr: "Código QR que abre estes desafios",
  noQr: "A ligação desta série é demasiado longa para um código QR.",
  noWin: "Aqui não foi possível provar nenhuma vitória.",
  alsoWins: (moves) => `Também ganha: ${moves}.`,
  sequel: (cells) => `Depois: ${cells}.`,
  layout: "Como imprimir",
  layouts: { replay: "Com as notas", puzzle: "Como desafios" },
  paper: "Para A4 ou Letter.",
  answersApart: "Para A4 ou Letter. As soluções começam noutra página.",
  studyBrief:
    "Desenha a seta que ganha, na casa marcada ou, se não houver, em qualquer casa vazia. Também se contam as peças do rival.",
  findWin: "Procura a vitória",
  winning: (moves) => `Para ganhar: ${moves}.`,
};

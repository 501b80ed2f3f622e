import type { Translations } from "../site";

const en = {
  title: "Print",
  description: "A board with its tiles, or puzzle worksheets.",
  kinds: { kit: "Board and tiles", worksheet: "Worksheets" },
  count: "Puzzles",
  others: "Draw others",
  working: "Working out the answers…",
  noGrade: "Choose at least one grade.",
  pages: (n: number): string => `${n} pages, for A4 or Letter. Print at 100%, on one side.`,
  board: "The board",
  cut: "The tiles: cut along the dashed lines",
  setUp:
    "A game for two. Start with the board empty and the tiles in plain sight, and draw lots for who begins.",
  name: "Name: ______________________________",
  brief:
    "Your tile goes in the framed cell, and only one move wins. Draw its arrow. The count includes your rival’s tiles.",
  task: (plies: number): string => (plies === 1 ? "Win with this tile" : `Win in ${plies} tiles`),
  answers: "Answers",
  again: "This page’s address prints the same worksheet again.",
  qr: "QR code that opens these puzzles",
  noQr: "The link to this set is too long for a QR code.",
  noWin: "No win could be proven here.",
  alsoWins: (moves: string): string => `Also winning: ${moves}.`,
  sequel: (cells: string): string => `Then: ${cells}.`,
  layout: "How to print it",
  layouts: { replay: "With its notes", puzzle: "As puzzles" },
  paper: "For A4 or Letter.",
  answersApart: "For A4 or Letter. The answers start on a page of their own.",
  diagramLimit: (n: number): string => `Only the first ${n} diagrams are printed.`,
  studyBrief:
    "Draw the arrow that wins, in the framed cell or, if there is none, in any empty cell. The count includes your rival’s tiles.",
  findWin: "Find the win",
  winning: (moves: string): string => `To win: ${moves}.`,
};

const es: typeof en = {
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
  diagramLimit: (n) => `Solo se imprimen los ${n} primeros diagramas.`,
  studyBrief:
    "Dibuja la flecha que gana, en la casilla marcada o, si no la hay, en cualquier casilla vacía. Se cuentan también las fichas del rival.",
  findWin: "Busca cómo ganar",
  winning: (moves) => `Para ganar: ${moves}.`,
};

const pt: typeof en = {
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
  diagramLimit: (n) => `Só são impressos os primeiros ${n} diagramas.`,
  studyBrief:
    "Desenha a seta que ganha, na casa marcada ou, se não houver, em qualquer casa vazia. Também se contam as peças do rival.",
  findWin: "Procura a vitória",
  winning: (moves) => `Para ganhar: ${moves}.`,
};

const fr: typeof en = {
  title: "Imprimer",
  description: "Un plateau et ses pièces, ou des fiches de problèmes.",
  kinds: { kit: "Plateau et pièces", worksheet: "Fiches de problèmes" },
  count: "Problèmes",
  others: "En tirer d’autres",
  working: "Calcul des solutions…",
  noGrade: "Choisis au moins une difficulté.",
  pages: (n) => `${n} pages, pour A4 ou Letter. Imprime à 100 %, au recto seul.`,
  board: "Le plateau",
  cut: "Les pièces : découpe selon les pointillés",
  setUp:
    "Un jeu pour deux. Le plateau est vide, les pièces sont bien en vue, et l’on tire au sort qui commence.",
  name: "Nom : ______________________________",
  brief:
    "Ta pièce va sur la case encadrée et un seul coup gagne. Dessine sa flèche. Les pièces de l’adversaire comptent aussi.",
  task: (plies) => (plies === 1 ? "Gagne avec cette pièce" : `Gagne en ${plies} pièces`),
  answers: "Solutions",
  again: "L’adresse de cette page réimprime la même fiche.",
  qr: "Code QR qui ouvre ces problèmes",
  noQr: "Le lien de cette série est trop long pour un code QR.",
  noWin: "Aucun gain n’a pu être prouvé ici.",
  alsoWins: (moves) => `Gagne aussi : ${moves}.`,
  sequel: (cells) => `Ensuite : ${cells}.`,
  layout: "Comment l’imprimer",
  layouts: { replay: "Avec ses notes", puzzle: "En problèmes" },
  paper: "Pour A4 ou Letter.",
  answersApart: "Pour A4 ou Letter. Les solutions commencent sur une autre page.",
  diagramLimit: (n) => `Seuls les ${n} premiers diagrammes sont imprimés.`,
  studyBrief:
    "Dessine la flèche qui gagne, sur la case encadrée ou, à défaut, sur une case vide de ton choix. Les pièces de l’adversaire comptent aussi.",
  findWin: "Trouve le gain",
  winning: (moves) => `Pour gagner : ${moves}.`,
};

export const PRINT_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

export type PrintMessages = typeof en;

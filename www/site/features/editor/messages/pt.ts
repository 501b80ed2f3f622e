import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

const tiles = (n: number): string => plural(n, { one: `${n} peça`, other: `${n} peças` });

export const editor: typeof en.editor = {
  title: "Editor de estudos",
  studies: "Os meus estudos",
  newStudy: "Começar um estudo novo",
  unknown: "Este estudo não está neste dispositivo. Pode ter sido apagado, ou escrito noutro navegador.",
  unreadable: "Não é possível abrir este estudo. Aqui tens o texto, para que nada se perca.",
  saved: "Guardado neste dispositivo",
  unsaved: "Ainda por guardar",
  tooLong: "A alteração não foi feita: o estudo ficaria longo demais. Começa outro.",
  redo: "Refazer",
  stop: "Parar",
  toolbar: "Ferramentas",
  tools: {
    moves: "Jogadas",
    comment: "Nota",
    draw: "Setas",
    setup: "Posição",
    details: "Dados",
    set: "Série",
  },
  feedback: {
    undone: "A última alteração foi desfeita.",
    redone: "A alteração foi refeita.",
    promoted: "Esta variante subiu de lugar.",
    deleted: "A jogada e as seguintes foram apagadas. Desfazer recupera-as.",
    "study-removed": "Foi tirado da série. Desfazer recupera-o.",
    "other-tab": "As alterações de outro separador já estão também aqui.",
    found: "Aqui tens um desafio. A solução está em Jogadas.",
    "found-and-added": "Aqui tens um desafio. Ficou na série, a seguir ao teu trabalho.",
    "none-found": "Não apareceu nenhum desafio assim. Tenta outra duração, outro tema ou outro jogo.",
  },
  moves: {
    empty: "Joga no tabuleiro. Para juntar uma variante, recua e faz outra jogada.",
    promote: "Tornar principal",
    remove: "Apagar jogada",
    annotate: "Comentar",
    annotated: (mistakes) =>
      mistakes === 0
        ? "A jogada vencedora já tem explicação. Altera-a em Nota."
        : `${plural(mistakes, { one: `${mistakes} erro marcado e explicado`, other: `${mistakes} erros marcados e explicados` })}. Altera o texto em Nota.`,
    nothingNew: "Todos os erros já têm as suas notas.",
    unproven: "Não se encontrou nenhum erro, mas parte do jogo é longa demais para resolver.",
    wins: (move) => `${move} ganha.`,
    loses: (move) => `${move} deixa fugir a vitória.`,
  },
  comment: {
    onStart: "Nota sobre a posição inicial",
    onMove: (move) => `Nota sobre ${move}`,
    marks: "Avaliar a jogada",
  },
  draw: {
    colour: "Cor",
    first: "Escolhe duas casas para uma seta, ou uma duas vezes para um círculo.",
    second: (cell) => `De ${cell}: escolhe onde acaba a seta, ou ${cell} outra vez para um círculo.`,
    again: "Repete o desenho para o tirar.",
    none: "O que desenhares fica na posição que estás a ver.",
    erase: (drawn) => `Tirar: ${drawn}`,
    erased: (drawn) => `Tirado: ${drawn}`,
  },
  setup: {
    label: "O que preparar",
    tools: {
      fill: "Tapar casas",
      start: "Casa inicial",
      tiles: "Peças",
      rules: "Jogo",
      find: "Procurar desafio",
    },
    fill: "Escolhe casas para as tapar, ou para as esvaziar outra vez.",
    start: "Escolhe a casa da primeira peça. Escolhe-a outra vez para que sirva qualquer uma.",
    clear: "Limpar a posição",
    wins: (name, plies) => `${name} ganha${plies ? ` em ${tiles(plies)}` : ""}`,
    onlyMove: (move) => `Só uma primeira jogada ganha: ${move}.`,
    maybeOnlyMove: (move) => `${move} ganha, mas pode não ser a única.`,
    someMoves: (moves) => `Mais de uma primeira jogada ganha: ${moves}.`,
    manyMoves: "Há muitas primeiras jogadas que ganham.",
    noWinningMove: "Todas as primeiras jogadas perdem.",
    unknown: "Não se sabe quem ganha",
    noShortWin: (plies) => `Não há vitória em ${tiles(plies)} ou menos.`,
    openMoves: (count) => `Primeiras jogadas por verificar: ${count}.`,
    stopped: "A verificação parou.",
    checkAgain: "Verificar outra vez",
    tooDeep: "É longa demais para resolver. Tapa mais casas.",
    dropped: (n) =>
      plural(n, {
        one: `${n} jogada já não serve; Desfazer recupera-a.`,
        other: `${n} jogadas já não servem; Desfazer recupera-as.`,
      }),
  },
  refusals: {
    "start-filled": "Essa casa está tapada. A primeira peça precisa de uma vazia.",
    "off-board": "Essa casa fica fora do tabuleiro.",
    "two-hands": "Este jogo tem peças comuns, e não duas mãos.",
    length: "Este jogo é curto demais para uma vitória tão longa. Escolhe uma mais curta.",
    "needs-two-hands": "Esse tema precisa de um jogo em que cada jogador tenha as suas peças.",
    "needs-longer-win": "Esse tema precisa de uma vitória em 3 peças ou mais.",
  },
  find: {
    length: "Ganha em",
    tiles,
    start: "Procura-me um desafio",
    board: (game) => `Procura no tabuleiro de ${game}. Escolhe outro em Jogo.`,
    searching: "À procura de um desafio…",
  },
  details: { Event: "Título ou torneio", Date: "Data" },
  set: {
    label: "Estudos desta série",
    about: "Os desafios de uma série resolvem-se um a seguir ao outro, e no fim há uma pontuação.",
  },
};

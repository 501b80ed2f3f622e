import type { en } from "./en";

const lines = (n: number): string => (n === 1 ? "1 linha" : `${n} linhas`);
const tiles = (n: number): string => (n === 1 ? "1 peça" : `${n} peças`);
const either = (counts: number[]): string =>
  counts.map((n, i) => (i === counts.length - 1 ? lines(n) : n)).join(" ou ");

export const pt: typeof en = {
  names: { you: "Tu", computer: "Computador", rival: "Rival", first: "Jogador 1", second: "Jogador 2" },
  turn: {
    you: "É a tua vez",
    computer: "A pensar…",
    rival: "Joga o teu rival",
    first: "Vez do jogador 1",
    second: "Vez do jogador 2",
  },
  wins: {
    you: "Ganhaste!",
    computer: "Ganha o computador",
    rival: "Ganha o teu rival",
    first: "Ganha o jogador 1!",
    second: "Ganha o jogador 2!",
  },
  played: {
    you: "Jogaste",
    computer: "O computador jogou",
    rival: "O teu rival jogou",
    first: "O jogador 1 jogou",
    second: "O jogador 2 jogou",
  },
  leads: {
    you: "Estás a ganhar.",
    computer: "O computador está a ganhar.",
    rival: "O teu rival está a ganhar.",
    first: "O jogador 1 está a ganhar.",
    second: "O jogador 2 está a ganhar.",
  },
  lot: {
    down: "Por sorteio, começas tu.",
    up: "Por sorteio, começa o computador.",
    left: "Por sorteio, começa quem está à esquerda.",
    right: "Por sorteio, começa quem está à direita.",
  },
  prompt: {
    first: "Escolhe uma casa para a primeira peça.",
    aim: (cell) =>
      `Agora escolhe para onde aponta a partir de ${cell}. Para a mudar de sítio, escolhe ${cell} outra vez.`,
    stuck: (cell) => `De ${cell} não dá para apontar para lado nenhum. Escolhe outra casa.`,
    point: (cell) => `Escolhe para onde aponta a tua peça em ${cell}.`,
  },
  tap: {
    over: "O jogo acabou.",
    wait: "Espera um pouco: ainda não é a tua vez.",
    replay: "Usa os botões para percorrer o jogo.",
    origin: (cell) => `A tua peça fica aqui, em ${cell}. Escolhe a casa para onde vai apontar.`,
    occupied: (cell) => `Já há uma peça em ${cell}. Aponta para uma casa vazia.`,
    notInLine: (from, to) => `A partir de ${from}, ${to} não fica a 1, 2 ou 3 passos em linha reta.`,
    noTileLeft: (cell, n) => `Para chegar a ${cell} precisas de uma peça de ${lines(n)}, e já não tens.`,
  },
  end: {
    cannot: {
      you: "Não podes",
      computer: "O computador não pode",
      rival: "O teu rival não pode",
      first: "O jogador 1 não pode",
      second: "O jogador 2 não pode",
    },
    stuck: (cannot, cell, cause) => `${cannot} jogar em ${cell}: ${cause}.`,
    noFreeCell: "não há casa vazia para onde apontar",
    noSuitableTile: (counts) => `acabaram as peças de ${either(counts)}`,
  },
  hint: {
    looking: "À procura de uma dica…",
    win: (plies) =>
      `Podes ganhar${plies ? ` em ${tiles(plies)}` : ""}! Pede outra dica para saberes que peça usar.`,
    loss: "Se o teu rival não falhar, perdes. Pede outra dica para veres a melhor defesa.",
    unknown: "Ainda não se sabe quem ganha. Pede outra dica para veres uma boa jogada.",
    length: (n) => `Usa uma peça de ${lines(n)}. Pede outra dica para veres a jogada.`,
    move: {
      win: (move) => `${move} ganha.`,
      loss: (move) => `${move} é a melhor defesa.`,
      unknown: (move) => `${move} parece boa, mas não está provado.`,
    },
  },
  analysis: {
    working: "A calcular todas as jogadas…",
    tally: (wins, losses, open) =>
      `Ganham: ${wins}. Perdem: ${losses}.${open ? ` Por resolver: ${open}.` : ""}`,
    key: "Os números são as peças que faltam até ao fim.",
    mark: { win: "ganha", loss: "perde", unknown: "resultado desconhecido" },
    within: (plies) => `em ${tiles(plies)}`,
  },
  puzzle: {
    find: "Procura a vitória",
    checking: "A verificar a posição…",
    task: (plies) =>
      plies === 1
        ? "Podes ganhar já com esta peça."
        : plies
          ? `Podes ganhar em ${tiles(plies)}, contando com as do teu rival. Para onde aponta a tua?`
          : "Daqui podes ganhar. Para onde aponta a tua peça?",
    good: "Boa jogada!",
    goOn: (plies) => (plies ? `Agora ganhas em ${tiles(plies)}.` : "Continua."),
    loses: (move) => `${move} perde`,
    refuted: (plies) =>
      `Agora perdes${plies ? ` em ${tiles(plies)}` : ""}. Corrige, ou continua para veres porquê.`,
    solved: "Resolvido!",
    solution: "A solução",
    watch: "Vê como se ganha.",
    grade: (grade) => `Dificuldade ${grade} de 5`,
  },
  replay: {
    start: "O início",
    tile: (shown, length) => `Peça ${shown} de ${length}`,
    moves: "Jogadas",
    slider: "Peças no tabuleiro",
  },
  review: {
    working: "A rever o jogo…",
    flawless: "Ninguém deixou fugir a vitória.",
    unproven: "Não se encontrou nenhum erro. A parte cinzenta é longa demais para resolver.",
    slips: (n) => (n === 1 ? "Uma jogada deixou fugir a vitória:" : `${n} jogadas deixaram fugir a vitória:`),
    slip: (tile, name) => `Peça ${tile}, ${name}: ver a melhor jogada`,
    missed: "Aqui dava para ganhar",
    better: (played, better) => `${played}, que perde. ${better} teria ganho.`,
    proof: "Ganhava-se assim",
  },
  board: {
    label: (columns, rows) => `Tabuleiro de ${columns} colunas e ${rows} filas`,
    empty: "vazia",
    origin: "a próxima peça fica aqui",
    stuck: "aqui não se pode pôr nenhuma peça",
    tile: (n) => `peça ${n}`,
    pointing: (n, direction, cell) => `${lines(n)} ${direction}, aponta para ${cell}`,
    target: (n, direction) => `pode jogar-se: ${lines(n)} ${direction}`,
    targets: (cells) => `Podes apontar para ${cells}.`,
    suggested: "sugerida",
    directions: { up: "para cima", down: "para baixo", left: "para a esquerda", right: "para a direita" },
    pile: "Peças que restam",
    count: (count, n) => `${count} de ${lines(n)}`,
  },
  actions: {
    undo: "Desfazer",
    hint: "Dica",
    analysis: "Análise",
    newGame: "Novo jogo",
    playAgain: "Outra vez",
    review: "Rever",
    takeBack: "Corrigir",
    restart: "Recomeçar",
    solution: "Solução",
    showWhy: "Ver porquê",
    tryAgain: "Tentar daqui",
    back: "Voltar",
    toStart: "Primeira posição",
    previous: "Peça anterior",
    autoplay: "Reproduzir",
    pause: "Pausa",
    next: "Peça seguinte",
    toEnd: "Última posição",
  },
  level: (n) => `Nível ${n}`,
  twoPlayers: "A dois",
  levels: [
    ["Pintainho", "Está a aprender e quase não olha para a frente."],
    ["Coelho", "Vê as vitórias fáceis, mas cai em armadilhas."],
    ["Gato", "Pensa com algumas peças de avanço."],
    ["Raposa", "Planeia bem e monta-te armadilhas."],
    ["Mocho", "Vê muito longe e raramente falha."],
    ["Oráculo", "Joga Sinapsis e Faísca na perfeição."],
  ],
  settings: {
    title: "Definições",
    done: "Pronto",
    opponent: "Adversário",
    friend: "Outra pessoa",
    friendNote: "Duas pessoas jogam à vez neste ecrã.",
    game: "Jogo",
    custom: "À medida",
    columns: "Colunas",
    rows: "Filas",
    supply: "Peças",
    shared: "Comuns",
    each: "Por jogador",
    lines,
    starts: "Quem começa",
    sides: { lot: "Por sorteio", first: "Tu", second: "O teu rival" },
    restarts: "Se mudares o jogo ou quem começa, a partida recomeça.",
  },
  rules: {
    title: "Como se joga",
    close: "Fechar",
    place: "À vez, cada um põe uma peça em forma de seta. A primeira pode ir para qualquer casa.",
    point:
      "A peça aponta para 1, 2 ou 3 casas de distância, conforme as suas linhas. A seguinte tem de ir para essa casa.",
    jump: "Pode apontar por cima de outras peças, mas sempre para uma casa vazia do tabuleiro.",
    lose: "Perde quem não conseguir pôr uma peça, por falta de casa vazia ou da peça certa.",
    supply: (shared, [one, two, three]) =>
      `${shared ? "As peças são comuns" : "Cada jogador tem as suas peças"}: ${one} de uma linha, ${two} de duas e ${three} de três.`,
    credit:
      "Pierre Berloquin inventou o Sinapsis em 1976. O Faísca é a variante de Joseph Kisenwether, Synapse-Ice (2005).",
  },
  loading: "A preparar o tabuleiro…",
  faults: {
    at: (place, cause) => `${place}: ${cause}`,
    attribute: (name) => `atributo ${name}`,
    move: (n) => `jogada ${n}`,
    line: (n) => `linha ${n}`,
    quote: (text) => `«${text}»`,
    allowed: (values) => `esse valor não é permitido. Usa ${values}.`,
    wrongCell: (cell) => `a peça tem de ficar em ${cell}.`,
    noTileLeft: (n) => `já não há peças de ${lines(n)}.`,
    unproven: "a posição é longa demais para provar a vitória, por isso não serve de desafio.",
    other: "algo correu mal. Volta a carregar a página.",
    causes: {
      "unknown-rules":
        "essas regras não existem. Usa classic, faisca ou algo como 5x5-each-4-4-4, com 3 a 6 casas de lado, até 15 peças de cada tipo e alguma peça que caiba.",
      unreadable: "isso não faz parte de um jogo. Escreve as casas por ordem, como b2 b3 d3.",
      incomplete: "a jogada não diz para onde aponta a peça.",
      ambiguous:
        "isso pode ler-se de duas maneiras. Põe um jogo de cada vez e escreve as direções por extenso.",
      "too-long": "o texto ultrapassa o limite de 64 KiB.",
      "bad-option": "esse valor não pode ser usado aqui.",
      "unknown-puzzle": "esse desafio não existe. Há desafios de classic e de faisca.",
      "not-a-win": "quem joga não consegue ganhar esta posição, por isso não é um desafio.",
      "game-over": "o jogo já tinha acabado.",
      "off-board": "isso fica fora do tabuleiro.",
      "not-in-line": "essa casa não fica a 1, 2 ou 3 passos em linha reta.",
      occupied: "essa casa já tem uma peça.",
      "no-wasm":
        "este jogo precisa de WebAssembly, que aqui está bloqueado. Se o site é teu, junta 'wasm-unsafe-eval' ao script-src da Content-Security-Policy.",
    },
  },
};

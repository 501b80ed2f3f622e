import type * as en from "./en";
import { pluralIn } from "./plural";

const plural = pluralIn("pt-PT");

const lines = (n: number): string => plural(n, { one: `${n} linha`, other: `${n} linhas` });
const tiles = (n: number): string => plural(n, { one: `${n} peça`, other: `${n} peças` });
const either = (counts: number[]): string =>
  [counts.slice(0, -1).join(", "), lines(counts.at(-1) ?? 0)].filter(Boolean).join(" ou ");

export const board: typeof en.board = {
  locale: "pt-PT",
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
  named: {
    turn: (name) => `Joga ${name}`,
    wins: (name) => `Ganha ${name}!`,
    played: (name) => `${name} jogou`,
    leads: (name) => `${name} está a ganhar.`,
    cannot: (name) => `${name} não pode`,
  },
  lot: {
    you: "Por sorteio, começas tu.",
    computer: "Por sorteio, começa o computador.",
    rival: "Por sorteio, começa o teu rival.",
    left: "Por sorteio, começa quem está à esquerda.",
    right: "Por sorteio, começa quem está à direita.",
    above: "Por sorteio, começa quem tem as peças de cima.",
    below: "Por sorteio, começa quem tem as peças de baixo.",
  },
  link: {
    seat: { first: "És o jogador 1.", second: "És o jogador 2." },
    unsent: "Agora envia a jogada ao teu rival.",
    invite: "Envia a ligação ao teu rival: é a vez dele.",
    awaited: "A jogada do teu rival vai chegar numa ligação.",
  },
  prompt: {
    first: "Escolhe uma casa para a primeira peça.",
    aim: (cell) =>
      `Agora escolhe para onde aponta a partir de ${cell}. Para a mudar de sítio, escolhe ${cell} outra vez.`,
    stuck: (cell) => `De ${cell} não dá para apontar para lado nenhum. Escolhe outra casa.`,
    point: (cell) => `Escolhe para onde aponta a tua peça em ${cell}.`,
  },
  tap: {
    filled: (cell) => `${cell} está tapada. Escolhe uma casa vazia.`,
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
    noSuitableTile: (counts) => `já não há peças de ${either(counts)}`,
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
    key: "A bandeira indica quantas peças faltam.",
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
          ? `Podes ganhar em ${tiles(plies)}, contando com as do teu rival.`
          : "Daqui podes ganhar.",
    where: "Para onde aponta a tua peça?",
    good: "Boa jogada!",
    goOn: (plies) => (plies ? `Agora ganhas em ${tiles(plies)}.` : "Continua."),
    loses: (move) => `${move} perde`,
    refuted: (plies) => `Agora perdes${plies ? ` em ${tiles(plies)}` : ""}. Corrige, ou pergunta porquê.`,
    solved: "Resolvido!",
    solution: "A solução",
    watch: "Vê como se ganha.",
    copied: "Viste primeiro a solução. Tenta outro dia sem ajuda.",
    unjudged: "Não houve tempo para verificar a tua jogada: pode ganhar ou não.",
    grade: (grade) => `Dificuldade ${grade} de 5`,
  },
  answer: {
    given: (move) => `A tua resposta: ${move}`,
    open: "Ainda a podes mudar.",
    date: (day) => `A solução sai a ${day}.`,
    missing: "Coloca uma peça no tabuleiro como resposta.",
  },
  set: {
    progress: (n, total) => `Desafio ${n} de ${total}`,
    score: (solved, total) => `Resolvidos: ${solved} de ${total}`,
    cost: (mistakes, hints) => `Erros: ${mistakes}. Dicas: ${hints}.`,
  },
  why: {
    wins: (move) => `Porque ganha ${move}`,
    loses: (move) => `Porque perde ${move}`,
    choose: "Escolhe uma jogada e vê porque ganha ou perde.",
    working: "A calcular…",
    unknown: "A posição é longa demais para resolver.",
    subject: {
      you: "tu",
      computer: "o computador",
      rival: "o teu rival",
      first: "o jogador 1",
      second: "o jogador 2",
    },
    answer: (who, isYou, to) => `A resposta: ${who} aponta${isYou ? "s" : ""} para ${to}.`,
    next: (who, isYou, to) => `Então ${who} aponta${isYou ? "s" : ""} para ${to}.`,
    forced: (who, isYou, from, to) =>
      `De ${from}, ${isYou ? "só podes" : `${who} só pode`} apontar para ${to}.`,
    lacks: (who, isYou, cell, counts) =>
      `Em ${cell}, ${isYou ? "precisas" : `${who} precisa`} de uma peça de ${either(counts)}, e já não ${isYou ? "tens" : "tem"}.`,
    deadEnd: (who, isYou, cell) =>
      `${cell} é um beco sem saída: ${isYou ? "não chegas" : `${who} não chega`} a nenhuma casa vazia.`,
    choice: (who, isYou, cell, n) =>
      `Em ${cell}, ${isYou ? "tens" : `${who} tem`} ${n} jogadas, e ${n === 2 ? "ambas" : "todas"} perdem.`,
    ifPoints: (who, isYou, cell) => `Se ${isYou ? "apontas" : `${who} aponta`} para ${cell}`,
    ifAt: (cell) => `Se for ${cell}`,
    reply: (condition, who, isYou, cell, isLast) =>
      `${condition}, ${who} aponta${isYou ? "s" : ""} para ${cell}${isLast ? ` e ganha${isYou ? "s" : ""}` : ""}.`,
    endings: (who, isYou, ways) => `No fim, ${isYou ? "ficas" : `${who} fica`} sempre ${ways.join(" ou ")}.`,
    atDeadEnd: (cells) => `num beco sem saída (${cells.join(", ")})`,
    without: (counts) => `sem peças de ${either(counts)}`,
    tooLarge: "Há finais a mais para os ver todos.",
    length: (plies) => `Se ninguém falhar, acaba daqui a ${tiles(plies)}.`,
    runsOut: (who, isYou, counts) =>
      `Nessa altura ${isYou ? "já não tens" : `${who} já não tem`} peças de ${either(counts)}.`,
    tryIt: "Experimenta no tabuleiro.",
    tried: (n, total) => `Experimentadas: ${n} de ${total}.`,
    seen: (n, total) => `Finais vistos: ${n} de ${total}.`,
    done: "Nenhuma defesa resulta",
    badges: { tried: "já experimentada", forced: "única jogada", "dead-end": "aqui já não se poderá jogar" },
  },
  study: {
    colours: { green: "verde", red: "vermelho", yellow: "amarelo", blue: "azul" },
    arrow: (colour, from, to) => `Seta a ${colour} de ${from} para ${to}.`,
    circle: (colour, cell) => `Círculo ${colour} em ${cell}.`,
    comment: "Comentário",
    glyphs: {
      "!": "Boa jogada.",
      "!!": "Jogada brilhante.",
      "?": "Um erro.",
      "??": "Um erro grave.",
      "!?": "Jogada interessante.",
      "?!": "Jogada duvidosa.",
    },
  },
  replay: {
    variation: "Variante",
    explore: "Percorre o jogo, ou experimenta uma jogada no tabuleiro.",
    start: "O início",
    tile: (shown, length) => `Peça ${shown} de ${length}`,
    moves: "Jogadas",
    moreMoves: "Mais jogadas",
    slider: "Peças no tabuleiro",
    keys: "Esquerda e direita percorrem o jogo. Cima e baixo percorrem as casas.",
  },
  review: {
    working: "A rever o jogo…",
    flawless: "Ninguém deixou fugir a vitória.",
    unproven: "Não se encontrou nenhum erro. A parte cinzenta é longa demais para resolver.",
    mistakes: (n) =>
      plural(n, {
        one: "Uma jogada deixou fugir a vitória.",
        other: `${n} jogadas deixaram fugir a vitória.`,
      }),
    keyMoment: (move, name) => `${move} ${name}: um momento-chave`,
    titles: {
      "missed-win": "Aqui dava para ganhar",
      hard: "Difícil de ver",
      deep: "Impossível de ver",
      "hard-move": "Bem visto!",
      "kept-win": "Bem jogado!",
      careless: "Uma jogada à pressa",
      opening: "A abertura",
      "spent-last": "Gasta cedo demais",
      "made-to-spend": "Gasta à força",
      "rival-took-last": "Foi-se a última",
      forced: "Sem escolha",
      "dead-end": "Beco sem saída",
    },
    missedWin: (played, plies) =>
      `${played}, mas dava para ganhar ${plies === 1 ? "com esta mesma peça" : `em ${tiles(plies)}`}.`,
    hardWin: (played, better, plies) =>
      `${played}, que perde. ${better} teria ganho${plies ? ` em ${tiles(plies)}` : ""}.`,
    deepWin: (played, better, plies) =>
      `${played}. ${better} ganha ${plies ? `em ${tiles(plies)}` : "no fim"}, mas ninguém o podia ver.`,
    hardMove: (played, moves, plies) =>
      `${played}, a única de ${moves} jogadas que ganha, e a ${tiles(plies)} do fim.`,
    keptWin: (played) => `${played}, e a partir daqui a vitória já não fugiu.`,
    careless: (played, safer) => `${played}, que perde logo na peça seguinte. ${safer} era mais segura.`,
    opening: (played) => `${played}, que entrega a vantagem. A abertura tem uma regra simples.`,
    lastTile: (played, n, who, isYou) =>
      `${played} com a última peça de ${lines(n)}, e no fim ${isYou ? "precisavas" : `${who} precisava`} de uma.`,
    forced: (played, who, isYou) =>
      `${played}, a única jogada, e a partir daqui ${isYou ? "já não pudeste" : `${who} já não pôde`} escolher.`,
  },
  board: {
    filled: "tapada",
    label: (columns, rows) => `Tabuleiro de ${columns} colunas e ${rows} filas`,
    empty: "vazia",
    origin: "a próxima peça fica aqui",
    stuck: "aqui não se pode pôr nenhuma peça",
    tile: (n) => (n ? `peça ${n}` : "peça"),
    setUpTile: "peça inicial",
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
    previousGame: "Jogo anterior",
    review: "Rever",
    takeBack: "Corrigir",
    restart: "Recomeçar",
    solution: "Solução",
    showWhy: "Porquê?",
    betterMove: "Melhor jogada",
    playedMove: "Jogada feita",
    otherMove: "Outra jogada",
    nextDefence: "Outra defesa",
    toGame: "Voltar ao jogo",
    skip: "Saltar",
    nextPuzzle: "Seguinte",
    tryAgain: "Tentar outra vez",
    openChapter: "Aprender isto",
    back: "Voltar",
    toStart: "Primeira posição",
    previous: "Peça anterior",
    autoplay: "Reproduzir",
    pause: "Pausa",
    next: "Peça seguinte",
    toEnd: "Última posição",
  },
  level: (n) => `Nível ${n.toLocaleString("pt")}`,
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
    cancel: "Cancelar",
    opponent: "Adversário",
    friend: "Outra pessoa",
    where: "Onde se joga",
    oneScreen: "Neste ecrã",
    byLink: "Por ligação",
    friendNote: {
      human: "Duas pessoas jogam à vez neste ecrã.",
      link: "Cada um joga no seu dispositivo e envia cada jogada numa ligação.",
    },
    game: "Jogo",
    custom: "À medida",
    columns: "Colunas",
    rows: "Filas",
    supply: "Peças",
    shared: "Comuns",
    each: "Por jogador",
    lines,
    noTiles: "Para jogar são precisas peças. Junta pelo menos uma.",
    noTileFits:
      "Uma peça de 3 linhas não cabe num tabuleiro tão pequeno. Junta peças mais curtas, ou uma fila ou uma coluna.",
    starts: "Quem começa",
    sides: { lot: "Por sorteio", first: "Tu", second: "O teu rival" },
    agreed: "Nós decidimos",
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
    numbers: "As linhas dizem a que distância a peça aponta. O número pequeno só indica a ordem das jogadas.",
    supply: (shared, [one, two, three]) =>
      `${shared ? "As peças são comuns" : "Cada jogador tem as suas peças"}: ${one} de uma linha, ${two} de duas e ${three} de três.`,
    credit:
      "Pierre Berloquin inventou o Sinapsis em 1976. O Faísca é a variante de Joseph Kisenwether, Synapse-Ice (2005).",
  },
  loading: "A preparar o tabuleiro…",
  errors: {
    at: (place, cause) => `${place}: ${cause}`,
    attribute: (name) => `atributo ${name}`,
    puzzle: (n) => `desafio ${n}`,
    move: (n) => `jogada ${n}`,
    line: (n) => `linha ${n}`,
    quote: (text) => `«${text}»`,
    allowed: (values) => `esse valor não é permitido. Usa ${values}.`,
    wrongCell: (cell) => `a peça tem de ficar em ${cell}.`,
    noTileLeft: (n) => `já não há peças de ${lines(n)}.`,
    twoHands: "neste jogo as peças são comuns. Indica um só monte, como 2-1-1.",
    unproven: "a posição é longa demais para provar a vitória, por isso não serve de desafio.",
    brokenTag:
      "a etiqueta está cortada aqui. Na vista HTML do teu editor, escreve-a numa linha, com aspas retas.",
    noBreakSpace:
      "há um espaço inseparável (␣) antes de um atributo. Na vista HTML do teu editor, escreve aí um espaço normal.",
    other: "algo correu mal. Volta a carregar a página.",
    badLink:
      "esta ligação está cortada ou alterada, ou é de uma versão mais recente. Volta a copiá-la inteira.",
    datedSet: "uma data serve para um só desafio, e isto é uma série. Põe cada desafio no seu tabuleiro.",
    causes: {
      "unknown-rules":
        "essas regras não existem. Usa classic, faisca ou algo como 5x5-each-4-4-4, com 3 a 6 casas de lado, até 15 peças de cada tipo e alguma peça que caiba.",
      unreadable: "isso não faz parte de um jogo. Escreve as casas por ordem, como b2 b3 d3.",
      incomplete: "a jogada não diz para onde aponta a peça, ou falta fechar um parêntese ou uma chaveta.",
      ambiguous:
        "isso pode ler-se de duas maneiras. Põe um jogo de cada vez e escreve as direções por extenso.",
      "too-long":
        "o texto ultrapassa o limite: 64 KiB para um jogo, e 1 MiB, 1000 estudos ou 64 variantes encaixadas para os estudos.",
      "bad-setup": "a posição contradiz-se. Compara as etiquetas Filled, Start e Tiles com o tabuleiro.",
      "bad-option": "esse valor não pode ser usado aqui.",
      "unknown-puzzle": "esse desafio não existe. Há desafios de classic e de faisca.",
      "not-a-win": "quem joga não consegue ganhar esta posição, por isso não é um desafio.",
      "game-over": "o jogo já tinha acabado.",
      "off-board": "isso fica fora do tabuleiro.",
      "not-in-line": "essa casa não fica a 1, 2 ou 3 passos em linha reta.",
      occupied: "essa casa não está vazia.",
      "link-no-board":
        "esta ligação não contém nenhuma partida, estudo ou desafio. Usa Partilhar naquele que queres.",
      "no-wasm":
        "este jogo precisa de WebAssembly, que aqui está bloqueado. Se o site é teu, junta 'wasm-unsafe-eval' ao script-src da Content-Security-Policy.",
    },
  },
};

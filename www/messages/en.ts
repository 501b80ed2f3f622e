const lines = (n: number): string => (n === 1 ? "1 line" : `${n} lines`);
const tiles = (n: number): string => (n === 1 ? "1 tile" : `${n} tiles`);
const either = (counts: number[]): string =>
  counts.map((n, i) => (i === counts.length - 1 ? lines(n) : n)).join(" or ");

export const en = {
  names: { you: "You", computer: "Computer", rival: "Rival", first: "Player 1", second: "Player 2" },
  turn: {
    you: "Your turn",
    computer: "Thinking…",
    rival: "Rival’s turn",
    first: "Player 1’s turn",
    second: "Player 2’s turn",
  },
  wins: {
    you: "You win!",
    computer: "The computer wins",
    rival: "Your rival wins",
    first: "Player 1 wins!",
    second: "Player 2 wins!",
  },
  played: {
    you: "You played",
    computer: "The computer played",
    rival: "Your rival played",
    first: "Player 1 played",
    second: "Player 2 played",
  },
  leads: {
    you: "You are winning.",
    computer: "The computer is winning.",
    rival: "Your rival is winning.",
    first: "Player 1 is winning.",
    second: "Player 2 is winning.",
  },
  lot: {
    down: "You won the draw, so you start.",
    up: "The computer won the draw, so it starts.",
    left: "The draw goes to the player on the left.",
    right: "The draw goes to the player on the right.",
  },
  prompt: {
    first: "Choose any cell for the first tile.",
    aim: (cell: string): string =>
      `Now choose where it points from ${cell}. To move it, choose ${cell} again.`,
    stuck: (cell: string): string => `No tile can point anywhere from ${cell}. Choose another cell.`,
    point: (cell: string): string => `Choose where your tile on ${cell} will point.`,
  },
  tap: {
    over: "The game is over.",
    wait: "Wait a moment: it is not your turn yet.",
    replay: "Use the buttons to go through the game.",
    origin: (cell: string): string => `Your tile goes here, on ${cell}. Choose the cell it will point at.`,
    occupied: (cell: string): string => `There is already a tile on ${cell}. Point at an empty cell.`,
    notInLine: (from: string, to: string): string =>
      `From ${from}, ${to} is not 1, 2 or 3 steps away in a straight line.`,
    noTileLeft: (cell: string, n: number): string =>
      `To reach ${cell} you need a tile with ${lines(n)}, and you have none left.`,
  },
  end: {
    cannot: {
      you: "You cannot",
      computer: "The computer cannot",
      rival: "Your rival cannot",
      first: "Player 1 cannot",
      second: "Player 2 cannot",
    },
    stuck: (cannot: string, cell: string, cause: string): string => `${cannot} play on ${cell}: ${cause}.`,
    noFreeCell: "there is no empty cell to point at",
    noSuitableTile: (counts: number[]): string => `no tile with ${either(counts)} is left`,
  },
  hint: {
    looking: "Looking for a hint…",
    win: (plies: number | null): string =>
      `You can win${plies ? ` in ${tiles(plies)}` : ""}! Ask again to learn which tile to use.`,
    loss: "Against perfect play this is lost. Ask again for the toughest defence.",
    unknown: "It is too early to tell who wins. Ask again for a good move.",
    length: (n: number): string => `Use a tile with ${lines(n)}. Ask again to see the move.`,
    move: {
      win: (move: string): string => `${move} wins.`,
      loss: (move: string): string => `${move} is the toughest defence.`,
      unknown: (move: string): string => `${move} looks good, but it is not proven.`,
    },
  },
  analysis: {
    working: "Working out every move…",
    tally: (wins: number, losses: number, open: number): string =>
      `Winning: ${wins}. Losing: ${losses}.${open ? ` Unknown: ${open}.` : ""}`,
    key: "Numbers count the tiles until the end.",
    mark: { win: "wins", loss: "loses", unknown: "result unknown" },
    within: (plies: number): string => `in ${tiles(plies)}`,
  },
  puzzle: {
    find: "Find the win",
    checking: "Checking the position…",
    task: (plies: number | null): string =>
      plies === 1
        ? "You can win with this very tile."
        : plies
          ? `You can win in ${tiles(plies)}, counting your rival’s. Where will yours point?`
          : "You can win from here. Where will your tile point?",
    good: "Good move!",
    goOn: (plies: number | null): string => (plies ? `Now win in ${tiles(plies)}.` : "Keep going."),
    loses: (move: string): string => `${move} loses`,
    refuted: (plies: number | null): string =>
      `Now you lose${plies ? ` in ${tiles(plies)}` : ""}. Take it back, or play on to see why.`,
    solved: "Solved!",
    solution: "The solution",
    watch: "Watch how it is won.",
    grade: (grade: number): string => `Grade ${grade} of 5`,
  },
  replay: {
    start: "The start",
    tile: (shown: number, length: number): string => `Tile ${shown} of ${length}`,
    moves: "Moves",
    slider: "Tiles on the board",
  },
  review: {
    working: "Reviewing the game…",
    flawless: "Nobody let a win slip.",
    unproven: "No missed win was found. The grey part is too deep to prove.",
    slips: (n: number): string => (n === 1 ? "One move threw a win away:" : `${n} moves threw a win away:`),
    slip: (tile: number, name: string): string => `Tile ${tile}, ${name}: see the better move`,
    missed: "A missed win",
    better: (played: string, better: string): string => `${played}, which loses. ${better} would have won.`,
    proof: "The winning line",
  },
  board: {
    label: (columns: number, rows: number): string => `Board, ${columns} columns by ${rows} rows`,
    empty: "empty",
    origin: "the next tile goes here",
    stuck: "no tile can be placed here",
    tile: (n: number): string => `tile ${n}`,
    pointing: (n: number, direction: string, cell: string): string =>
      `${lines(n)} ${direction}, points at ${cell}`,
    target: (n: number, direction: string): string => `can be played: ${lines(n)} ${direction}`,
    targets: (cells: string): string => `You can point at ${cells}.`,
    suggested: "suggested",
    directions: { up: "up", down: "down", left: "left", right: "right" },
    pile: "Tiles left",
    count: (count: number, n: number): string => `${count} with ${lines(n)}`,
  },
  actions: {
    undo: "Undo",
    hint: "Hint",
    analysis: "Analysis",
    newGame: "New game",
    playAgain: "Play again",
    review: "Review",
    takeBack: "Take it back",
    restart: "Start over",
    solution: "Solution",
    showWhy: "Show why",
    tryAgain: "Try again from here",
    back: "Back",
    toStart: "First position",
    previous: "Previous tile",
    autoplay: "Play through",
    pause: "Pause",
    next: "Next tile",
    toEnd: "Last position",
  },
  level: (n: number): string => `Level ${n}`,
  twoPlayers: "2 players",
  levels: [
    ["Chick", "Still learning, and hardly looks ahead."],
    ["Rabbit", "Spots an easy win, but falls into traps."],
    ["Cat", "Thinks a few tiles ahead."],
    ["Fox", "Plans well, and sets traps for you."],
    ["Owl", "Sees far ahead, and rarely errs."],
    ["Oracle", "Plays Sinapsis and Faísca perfectly."],
  ] as [name: string, description: string][],
  settings: {
    title: "Settings",
    done: "Done",
    opponent: "Opponent",
    friend: "A friend",
    friendNote: "Two people take turns at this screen.",
    game: "Game",
    custom: "Custom",
    columns: "Columns",
    rows: "Rows",
    supply: "Tiles",
    shared: "Shared",
    each: "Each their own",
    lines,
    starts: "Who starts",
    sides: { lot: "Draw lots", first: "You", second: "Your rival" },
    restarts: "Changing the game or who starts begins a new game.",
  },
  rules: {
    title: "How to play",
    close: "Close",
    place: "Take turns placing an arrow tile. The first may go on any cell.",
    point:
      "A tile points 1, 2 or 3 cells away, one for each of its lines. The next tile must go on that cell.",
    jump: "It may point over other tiles, but only at an empty cell of the board.",
    lose: "If you cannot place a tile, for lack of an empty cell or of the right tile, you lose.",
    supply: (shared: boolean, [one, two, three]: number[]): string =>
      `${shared ? "You share these tiles" : "Each player has these tiles"}: ${one} with one line, ${two} with two and ${three} with three.`,
    credit:
      "Sinapsis was invented by Pierre Berloquin in 1976. Faísca is Joseph Kisenwether’s variant, Synapse-Ice (2005).",
  },
  loading: "Setting up the board…",
  faults: {
    at: (place: string, cause: string): string => `${place}: ${cause}`,
    attribute: (name: string): string => `attribute ${name}`,
    move: (n: number): string => `move ${n}`,
    line: (n: number): string => `line ${n}`,
    quote: (text: string): string => `“${text}”`,
    allowed: (values: string): string => `that value is not allowed. Use ${values}.`,
    wrongCell: (cell: string): string => `the tile has to go on ${cell}.`,
    noTileLeft: (n: number): string => `no tile with ${lines(n)} is left.`,
    unproven: "this position is too deep to prove a win, so it cannot be a puzzle.",
    other: "something went wrong. Please reload the page.",
    causes: {
      "unknown-rules":
        "there is no such rule set. Use classic, faisca or one like 5x5-each-4-4-4, with 3 to 6 cells a side, up to 15 tiles of each kind and a tile that fits.",
      unreadable: "that is not part of a game. Write the cells in order, like b2 b3 d3.",
      incomplete: "the move does not say where the tile points.",
      ambiguous: "that can be read in two ways. Give one game at a time, and write directions in full.",
      "too-long": "the text is longer than the limit of 64 KiB.",
      "bad-option": "that is not a value that can be used here.",
      "unknown-puzzle": "there is no such puzzle. Puzzles exist for classic and faisca.",
      "not-a-win": "the player to move cannot win this position, so it is not a puzzle.",
      "game-over": "the game was already over.",
      "off-board": "that is outside the board.",
      "not-in-line": "that cell is not 1, 2 or 3 steps away in a straight line.",
      occupied: "that cell already holds a tile.",
      "no-wasm":
        "this game needs WebAssembly, which is blocked here. If this is your site, add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy.",
    },
  },
};

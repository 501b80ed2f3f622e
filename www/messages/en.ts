import { pluralIn } from "./plural";

const plural = pluralIn("en");
const lines = (n: number): string => plural(n, { one: `${n} line`, other: `${n} lines` });
const tiles = (n: number): string => plural(n, { one: `${n} tile`, other: `${n} tiles` });
const either = (counts: number[]): string =>
  [counts.slice(0, -1).join(", "), lines(counts.at(-1) ?? 0)].filter(Boolean).join(" or ");

export const board = {
  /** For a `lang` attribute, so that a screen reader picks the right voice. */
  locale: "en",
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
  named: {
    turn: (name: string): string => `${name}’s turn`,
    wins: (name: string): string => `${name} wins!`,
    played: (name: string): string => `${name} played`,
    leads: (name: string): string => `${name} is winning.`,
    cannot: (name: string): string => `${name} cannot`,
  },
  lot: {
    you: "You won the draw, so you start.",
    computer: "The computer won the draw, so it starts.",
    rival: "Your rival won the draw, and starts.",
    left: "The draw goes to the player on the left.",
    right: "The draw goes to the player on the right.",
    above: "The draw goes to the player with the upper tiles.",
    below: "The draw goes to the player with the lower tiles.",
  },
  link: {
    seat: { first: "You are Player 1.", second: "You are Player 2." },
    unsent: "Now send your move to your rival.",
    invite: "Send the link to your rival, whose turn it is.",
    awaited: "Your rival’s move will come as a link.",
  },
  prompt: {
    first: "Choose any cell for the first tile.",
    aim: (cell: string): string =>
      `Now choose where it points from ${cell}. To move it, choose ${cell} again.`,
    stuck: (cell: string): string => `No tile can point anywhere from ${cell}. Choose another cell.`,
    point: (cell: string): string => `Choose where your tile on ${cell} will point.`,
  },
  tap: {
    filled: (cell: string): string => `${cell} is filled in. Choose an empty cell.`,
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
    key: "Flags count the tiles until the end.",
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
          ? `You can win in ${tiles(plies)}, counting your rival’s.`
          : "You can win from here.",
    where: "Where will your tile point?",
    good: "Good move!",
    goOn: (plies: number | null): string => (plies ? `Now win in ${tiles(plies)}.` : "Keep going."),
    loses: (move: string): string => `${move} loses`,
    refuted: (plies: number | null): string =>
      `Now you lose${plies ? ` in ${tiles(plies)}` : ""}. Take it back, or ask why.`,
    solved: "Solved!",
    solution: "The solution",
    watch: "Watch how it is won.",
    copied: "You saw the solution first. Try it on your own another day.",
    unjudged: "Your move could not be checked in time. It may or may not win.",
    grade: (grade: number): string => `Grade ${grade} of 5`,
  },
  answer: {
    given: (move: string): string => `Your answer: ${move}`,
    open: "You can still change it.",
    date: (day: string): string => `The solution comes on ${day}.`,
    missing: "Place a tile on the board as your answer.",
  },
  set: {
    progress: (n: number, total: number): string => `Puzzle ${n} of ${total}`,
    score: (solved: number, total: number): string => `${solved} of ${total} solved`,
    cost: (mistakes: number, hints: number): string => `Mistakes: ${mistakes}. Hints: ${hints}.`,
  },
  why: {
    wins: (move: string): string => `Why ${move} wins`,
    loses: (move: string): string => `Why ${move} loses`,
    choose: "Choose a move, and see why it wins or loses.",
    working: "Working it out…",
    unknown: "This position is too deep to prove.",
    subject: {
      you: "you",
      computer: "the computer",
      rival: "your rival",
      first: "Player 1",
      second: "Player 2",
    },
    answer: (who: string, isYou: boolean, to: string): string =>
      `The answer: ${who} point${isYou ? "" : "s"} at ${to}.`,
    next: (who: string, isYou: boolean, to: string): string =>
      `Then ${who} point${isYou ? "" : "s"} at ${to}.`,
    forced: (who: string, _isYou: boolean, from: string, to: string): string =>
      `From ${from}, ${who} can only point at ${to}.`,
    lacks: (who: string, isYou: boolean, cell: string, counts: number[]): string =>
      `From ${cell}, ${who} need${isYou ? "" : "s"} a tile with ${either(counts)}, and ${isYou ? "have" : "has"} none.`,
    deadEnd: (who: string, _isYou: boolean, cell: string): string =>
      `${cell} is a dead end: ${who} cannot reach an empty cell.`,
    choice: (who: string, isYou: boolean, cell: string, n: number): string =>
      `From ${cell}, ${who} ${isYou ? "have" : "has"} ${n} moves, and ${n === 2 ? "both" : "all"} lose.`,
    ifPoints: (who: string, isYou: boolean, cell: string): string =>
      `If ${who} point${isYou ? "" : "s"} at ${cell}`,
    ifAt: (cell: string): string => `If at ${cell}`,
    reply: (condition: string, who: string, isYou: boolean, cell: string, isLast: boolean): string =>
      `${condition}, ${who} point${isYou ? "" : "s"} at ${cell}${isLast ? ` and win${isYou ? "" : "s"}` : ""}.`,
    endings: (who: string, isYou: boolean, ways: string[]): string =>
      `In the end ${who} always get${isYou ? "" : "s"} stuck, ${ways.join(" or ")}.`,
    atDeadEnd: (cells: string[]): string => `in a dead end (${cells.join(", ")})`,
    without: (counts: number[]): string => `out of tiles with ${either(counts)}`,
    tooLarge: "There are too many endings to go through.",
    length: (plies: number): string => `With best play it takes ${tiles(plies)} more.`,
    runsOut: (who: string, isYou: boolean, counts: number[]): string =>
      `By then ${who} ${isYou ? "have" : "has"} run out of tiles with ${either(counts)}.`,
    tryIt: "Try it on the board.",
    tried: (n: number, total: number): string => `Tried: ${n} of ${total}.`,
    seen: (n: number, total: number): string => `Endings seen: ${n} of ${total}.`,
    done: "Every defence fails",
    badges: { tried: "already tried", forced: "the only move", "dead-end": "stuck here in the end" },
  },
  study: {
    colours: { green: "green", red: "red", yellow: "yellow", blue: "blue" },
    arrow: (colour: string, from: string, to: string): string => `Arrow in ${colour} from ${from} to ${to}.`,
    circle: (colour: string, cell: string): string => `Circle in ${colour} on ${cell}.`,
    comment: "Comment",
    glyphs: {
      "!": "A good move.",
      "!!": "A brilliant move.",
      "?": "A mistake.",
      "??": "A blunder.",
      "!?": "An interesting move.",
      "?!": "A doubtful move.",
    } as Record<string, string>,
  },
  replay: {
    variation: "Variation",
    explore: "Step through the game, or try a move on the board.",
    start: "The start",
    tile: (shown: number, length: number): string => `Tile ${shown} of ${length}`,
    moves: "Moves",
    moreMoves: "More moves",
    slider: "Tiles on the board",
    keys: "Left and Right step through the game. Up and Down go through the cells.",
  },
  review: {
    working: "Reviewing the game…",
    flawless: "Nobody let a win slip.",
    unproven: "No missed win was found. The grey part is too deep to prove.",
    mistakes: (n: number): string =>
      plural(n, { one: "One move threw a win away.", other: `${n} moves threw a win away.` }),
    keyMoment: (move: string, name: string): string => `${move} ${name}: a key moment`,
    titles: {
      "missed-win": "A missed win",
      hard: "A hard win to see",
      deep: "Too deep to see",
      "hard-move": "Well found!",
      "kept-win": "Well played!",
      careless: "A hasty move",
      opening: "The opening",
      "spent-last": "Spent too soon",
      "made-to-spend": "Made to spend it",
      "rival-took-last": "The last one is gone",
      forced: "No choice left",
      "dead-end": "A dead end",
    },
    // Each sentence goes on from one such as "You played b2–b3".
    missedWin: (played: string, plies: number): string =>
      `${played}, but there was a win ${plies === 1 ? "with this very tile" : `in ${tiles(plies)}`}.`,
    hardWin: (played: string, better: string, plies: number | null): string =>
      `${played}, which loses. ${better} would have won${plies ? ` in ${tiles(plies)}` : ""}.`,
    deepWin: (played: string, better: string, plies: number | null): string =>
      `${played}. ${better} wins${plies ? ` in ${tiles(plies)}` : " in the end"}, but nobody could be expected to see that.`,
    hardMove: (played: string, moves: number, plies: number): string =>
      `${played}, the only one of ${moves} moves that wins, ${tiles(plies)} ahead.`,
    keptWin: (played: string): string => `${played}, and from here on the win never slipped.`,
    careless: (played: string, safer: string): string =>
      `${played}, which loses to the very next tile. ${safer} was safer.`,
    opening: (played: string): string =>
      `${played}, which gives the lead away. The opening has a simple rule.`,
    lastTile: (played: string, n: number, who: string, _isYou: boolean): string =>
      `${played}, using the last tile with ${lines(n)}. In the end ${who} needed one.`,
    forced: (played: string, who: string, _isYou: boolean): string =>
      `${played}, the only move, and from here on ${who} never had a choice.`,
  },
  board: {
    filled: "filled in",
    label: (columns: number, rows: number): string => `Board, ${columns} columns by ${rows} rows`,
    empty: "empty",
    origin: "the next tile goes here",
    stuck: "no tile can be placed here",
    tile: (n: number | null): string => (n ? `tile ${n}` : "tile"),
    setUpTile: "starting tile",
    pointing: (n: number, direction: string, cell: string): string =>
      `${lines(n)} ${direction}, points at ${cell}`,
    target: (n: number, direction: string): string => `can be played: ${lines(n)} ${direction}`,
    targets: (from: string, cells: string): string => `From ${from} you can point at ${cells}.`,
    suggested: "suggested",
    star: "star",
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
    previousGame: "Previous game",
    review: "Review",
    takeBack: "Take it back",
    restart: "Start over",
    solution: "Solution",
    showWhy: "Why?",
    betterMove: "Better move",
    playedMove: "Move played",
    otherMove: "Another move",
    nextDefence: "Next defence",
    toGame: "Back to the game",
    skip: "Skip",
    nextPuzzle: "Next puzzle",
    tryAgain: "Try again",
    openChapter: "Learn this",
    back: "Back",
    toStart: "First position",
    previous: "Previous tile",
    autoplay: "Play through",
    pause: "Pause",
    next: "Next tile",
    toEnd: "Last position",
  },
  level: (n: number): string => `Level ${n.toLocaleString("en")}`,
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
    cancel: "Cancel",
    opponent: "Opponent",
    friend: "A friend",
    where: "Where you play",
    oneScreen: "At this screen",
    byLink: "By link",
    friendNote: {
      human: "Two people take turns at this screen.",
      link: "Each plays on their own device, and sends every move as a link.",
    },
    game: "Game",
    custom: "Custom",
    columns: "Columns",
    rows: "Rows",
    supply: "Tiles",
    shared: "Shared",
    each: "Each their own",
    lines,
    noTiles: "The game needs tiles. Add at least one.",
    noTileFits:
      "A tile with 3 lines does not fit on so small a board. Add shorter tiles, or a row or a column.",
    starts: "Who starts",
    sides: { lot: "Draw lots", first: "You", second: "Your rival" },
    agreed: "We decide",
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
    numbers: "The lines say how far a tile points. Its small number only shows the order of play.",
    supply: (shared: boolean, [one, two, three]: number[]): string =>
      `${shared ? "You share these tiles" : "Each player has these tiles"}: ${one} with one line, ${two} with two and ${three} with three.`,
    credit:
      "Sinapsis was invented by Pierre Berloquin in 1976. Faísca is Joseph Kisenwether’s variant, Synapse-Ice (2005).",
  },
  legend: {
    title: "What the marks mean",
    origin: "The next tile goes here.",
    target: "You can point here, with a tile of these lines.",
    outOfReach: "The cell is empty, but the tile for it has run out.",
    stuck: "No tile can be placed here.",
    medal: "Your rival is stuck here: you have won.",
    goal: "The cell that a lesson asks you to point at.",
    setUp: "A tile that was there when the puzzle began.",
    filled: "A cell that is out of play.",
    win: "Pointing here wins.",
    loss: "Pointing here loses against the best play.",
    unknown: "The computer does not know yet.",
    length: "The flag counts the tiles until the end.",
    forced: "The only move.",
    tried: "A reply that you have already tried.",
    line: "A move to come, in its player’s colour.",
    drawing: "Drawn by the author, to go with the text.",
    review: "In a review, the ring marks the tile in question, and the arrow a better move.",
  },
  loading: "Setting up the board…",
  errors: {
    at: (place: string, cause: string): string => `${place}: ${cause}`,
    attribute: (name: string): string => `attribute ${name}`,
    puzzle: (n: number): string => `puzzle ${n}`,
    move: (n: number): string => `move ${n}`,
    line: (n: number): string => `line ${n}`,
    quote: (text: string): string => `“${text}”`,
    allowed: (values: string): string => `that value is not allowed. Use ${values}.`,
    wrongCell: (cell: string): string => `the tile has to go on ${cell}.`,
    noTileLeft: (n: number): string => `no tile with ${lines(n)} is left.`,
    twoHands: "in this game the players share one pile. Give one pile, such as 2-1-1.",
    unproven: "this position is too deep to prove a win, so it cannot be a puzzle.",
    brokenTag:
      "the tag is broken here. In your editor’s HTML view, write it on one line, with straight quotes.",
    noBreakSpace:
      "a no-break space (␣) stands before an attribute. In your editor’s HTML view, type an ordinary space there.",
    other: "something went wrong. Please reload the page.",
    badLink: "this link is cut short or changed, or is from a newer version. Copy the whole of it again.",
    datedSet: "a date takes one problem, and this is a set. Give each problem a board of its own.",
    causes: {
      "unknown-rules":
        "there is no such rule set. Use classic, faisca or one like 5x5-each-4-4-4, with 3 to 6 cells a side, up to 15 tiles of each kind and a tile that fits.",
      unreadable: "that is not part of a game. Write the cells in order, like b2 b3 d3.",
      incomplete: "the move does not say where the tile points, or a bracket is never closed.",
      ambiguous:
        "that can be read in two ways. Give one game at a time, write directions in full, and head remarks with Comment.",
      "too-long":
        "the text is past the limit: 64 KiB for a game, and 1 MiB, 1,000 studies or 64 variations deep for studies.",
      "bad-setup":
        "the position contradicts itself. Check the Filled, Start and Tiles tags against the board.",
      "bad-option": "that is not a value that can be used here.",
      "unknown-puzzle": "there is no such puzzle. Puzzles exist for classic and faisca.",
      "not-a-win": "the player to move cannot win this position, so it is not a puzzle.",
      "game-over": "the game was already over.",
      "off-board": "that is outside the board.",
      "not-in-line": "that cell is not 1, 2 or 3 steps away in a straight line.",
      occupied: "that cell is not empty.",
      "link-no-board": "this link holds no game, study or puzzle. Use Share on the one that you want.",
      "no-wasm":
        "this game needs WebAssembly, which is blocked here. If this is your site, add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy.",
    },
  },
};

import type { Topic } from "../../../model/course/chapters";
import type { Facts } from "../ideas";

interface ChapterMessages {
  /** One text for each slide. `lines` is in words, as in "2 lines". */
  slides(facts: Omit<Facts, "lines"> & { lines: string; rules: string }): string[];
  /** The task of the win in one, and the advice of the exercises after it. */
  first?: string;
  later: string;
  /** The rule of thumb, as `docs/strategy.md` measures it. */
  rule(rules: string): string;
}

const chapters: Record<Topic, ChapterMessages> = {
  "two-hands": {
    slides: ({ key, lines }) => [
      `In Faísca you each have a hand of tiles. Look at both: you still have tiles with ${lines}, and your rival has none.`,
      `Point at ${key}. From there, only a tile with ${lines} reaches an empty cell.`,
      "You win! You could have played there, but your rival cannot borrow your tiles.",
    ],
    first: "Win with this tile. Which kind of tile is missing from your rival’s hand?",
    later: "Look for a kind of tile that you have and your rival lacks.",
    rule: () => "To see what your rival can do, look at their hand, not at yours.",
  },
  counting: {
    slides: ({ key, reply, last, other, lines }) => [
      `Count the tiles before you play. Here your rival has no tile with ${lines} to use.`,
      `Point at ${key}. To reach ${other} from there takes ${lines}, so your rival has only one answer: ${reply}.`,
      `Now point at ${last}. From there your rival needs a tile with ${lines} again.`,
      "You win! An empty cell is no help without the tile that reaches it.",
    ],
    first: "Win with this tile. Count first: which tiles have run out, or are about to?",
    later: "Count the tiles: which will your rival not have?",
    rule: () => "Count the answers that your rival has a tile for. Leave as few as you can.",
  },
  "dead-end": {
    slides: ({ key, reply, last }) => [
      `Look at ${last}. Its only way out is ${reply}. Once that is filled, ${last} is a dead end.`,
      `Point at ${key}. From there your rival can only point at ${reply}.`,
      `Your tile fills ${reply}. Now point it at the dead end, ${last}.`,
      "You win! But take care: a dead end catches whoever is sent there, even you.",
    ],
    first: "Win with this tile. Find the cell with no way out.",
    later: "Look for a cell that is about to lose its last way out.",
    rule: () => "Spot the dead ends. Send your rival into one, and never let your rival point at one.",
  },
  forcing: {
    slides: ({ key, reply, last, other }) => [
      `If you point at ${other}, your rival has many answers to choose from. It is hard to plan for them all.`,
      `Point at ${key}, and there is just one answer: ${reply}. That is a forcing move.`,
      `You knew the answer, so you could plan your next tile. Point at ${last}.`,
      "You win! A forcing move does not always win, so check what comes after it.",
    ],
    first: "Your rival had just one answer, and has played it. Now win with this tile.",
    later: "Leave your rival just one answer.",
    rule: () => "If you cannot win at once, look first at the moves that leave just one answer.",
  },
  "run-out": {
    slides: ({ key, reply, last, lines }) => [
      `Your rival can play just one more tile with ${lines}. You can make them spend it.`,
      `Point at ${key}. The only answer is ${reply}, and it takes that very tile.`,
      `Now it is gone. Point at ${last}, where only a tile with ${lines} would do.`,
      "You win! First make your rival spend a tile, then send them where they need it.",
    ],
    first: "Your rival has just spent the last tile of a kind. Win with this tile.",
    later: "Make your rival spend the last tile of a kind.",
    rule: () => "If you cannot win at once, try to make your rival spend the last tile of a kind.",
  },
  "last-tile": {
    slides: ({ key, reply, last, other, lines }) => [
      `You have just one tile with ${lines}. If you spend it now, to point at ${other}, you lose.`,
      `Keep it, and point at ${key}. Your rival can only point at ${reply}.`,
      `Now you need it! Only your tile with ${lines} reaches ${last}.`,
      "You win! You kept your last tile until you really needed it.",
    ],
    first: "You kept your last tile of one kind. Now win with it.",
    later: "Keep your last tile of a kind for later.",
    rule: () => "Keep your last tile of each kind until you need it.",
  },
  opening: {
    slides: ({ rules }) =>
      rules === "classic"
        ? [
            "In Sinapsis, whoever starts can always win. But the first tile has to be a good one.",
            "Start with 1 line or with 3 lines. On any cell, that keeps the win.",
            "Starting on the edge with 2 lines throws the win away.",
            "If your rival starts like that, answer with 2 lines too. Then you are the one who can win.",
          ]
        : [
            "In Faísca, whoever plays second can always win. But one careless tile can throw that away.",
            "Here a tile with 3 lines keeps the win, and every shorter tile loses.",
            "Early in a game, 3 lines is usually the best choice. Save your short tiles for later.",
          ],
    first: "A game can end with many cells still empty. Win with this tile.",
    later: "Choose a move that keeps the win. Which tile is best here?",
    rule: (rules) =>
      rules === "classic"
        ? "Start with 1 line or 3 lines. If your rival starts on the edge with 2 lines, answer with 2."
        : "Play your tiles with 3 lines early, and save the short ones.",
  },
  regions: {
    slides: ({ key, other, last }) => [
      "The empty cells have split into two regions: no tile that is left leads from one to the other. Count each.",
      `This region has two cells. If you point at ${other}, your rival sends you to its last cell, and you lose.`,
      `This one has three: your rival’s, yours, and your rival’s again. Point at ${key}.`,
      `One cell of the region is left. Point at ${last}.`,
      "You win! A region does not always fill up, so check the moves as well as the count.",
    ],
    later: "Count the cells of each region, and choose an odd one.",
    rule: () =>
      "When the empty cells split into regions, send your rival into one with an odd number of cells.",
  },
  colours: {
    slides: ({ key, other, last }) => [
      "Think of a chessboard: the circled cells are of one colour. 1 or 3 lines change colour, and only 2 lines keep it.",
      `There are more circled cells than plain ones. If you point at ${other}, a plain one, you lose.`,
      `Spend the last 2 on ${key}. Your rival must then point at plain cells, which are few, and you at circled ones.`,
      `You still have a circled cell to point at: ${last}.`,
      "You win! Your rival needs a plain cell, and cannot reach one.",
    ],
    later: "The circled cells are of one colour. Which colour has more?",
    rule: () => "When the tiles with 2 lines are running out, point at the colour that has more empty cells.",
  },
  "fighting-on": {
    slides: ({ key, other, reply, lines }) => [
      "You played first, and a perfect rival would beat you here. But people make mistakes, if you give them the chance.",
      `If you point at ${other}, your rival has just one answer, and cannot go wrong.`,
      `Your most plentiful tile has ${lines}. Spend one, and leave many answers: point at ${key}.`,
      "Now your rival has to choose, and each circled cell throws the win away.",
      `Your rival has pointed at ${reply}. Now you are the one who can win!`,
    ],
    later: "Your rival has just slipped.",
    rule: () =>
      "Spend the kind of tile that you have most of. If you are losing, leave your rival many answers too.",
  },
};

export const learn = {
  title: "Learn",
  lessons: [
    {
      title: "Place a tile",
      task: "The first tile may go anywhere. Choose the star, on b2, and then a ring.",
      done: "Your tile points at a cell. Your rival must play right there.",
    },
    {
      title: "Point at the star",
      task: "Your tile goes in the framed cell. Choose the star, on d2.",
      done: "Two steps away takes a tile with two lines.",
    },
    {
      title: "Jump over tiles",
      task: "Tiles in the way do not matter. Point at the star, on d2.",
      done: "Three lines, three steps, right over the other tiles.",
    },
    {
      title: "Leave no room",
      task: "Point at a cell whose row and column are full.",
      done: "Your rival has no empty cell to point at, so you win.",
    },
    {
      title: "Leave no tile",
      task: "No tile with one line is left. Send your rival where only those would do.",
      done: "Your rival needs a tile with one line and has none, so you win.",
    },
    {
      title: "Look ahead",
      task: "Leave your rival just one answer. Then win.",
      done: "You saw it coming. That is how games are won.",
    },
  ],
  onePile: {
    title: "One pile",
    task: "You share the pile. Take its last tile with one line, so that your rival has none.",
    done: "You took the last tile that would fit. Now you are ready to play!",
  },
  twoHands: {
    title: "Two hands",
    task: "In Faísca you each have your own tiles. Point where only one of yours would fit.",
    done: "You have a tile that would fit, but your rival does not. Now you are ready to play!",
  },
  missed: "That tile points somewhere else. Try for the star.",
  passed: "Well done!",
  next: "Next",
  finish: "Play a game",
  done: "done",
  allChapters: "All chapters",
};

export const course = {
  chapters,
  tutorial: "How to play",
  idea: "The idea",
  exercise: (n: number): string => `Exercise ${n}`,
  count: (done: number, total: number): string => `${done} of ${total}`,
  next: "Next",
  tryIt: "Try it",
  goOn: "Use the button below",
  kept: "You can still win. Play on, or choose Next.",
  remember: "Remember",
  chapterDone: "Chapter done!",
  courseDone: "You finished the course!",
  nextChapter: (name: string): string => `Next: ${name}`,
  finishExercises: "Finish the exercises",
  advanced: "Beyond the basics",
  trap: {
    task: "You are losing, so set a trap. Spend your most plentiful tile, and leave many answers.",
    missed: "That makes it easier for your rival. Try another.",
    passed: "A good trap!",
    done: "Each circled answer would give you the win.",
  },
  finish: {
    title: "Finish the win",
    stage: (n: number): string => `Stage ${n}`,
    task: "You can beat the Oracle from here. Do it with no mistake and no hint.",
    passed: "You beat the Oracle!",
    earlier: "The next stage starts earlier in the game.",
    whole: "And from the very start. Now try it with nobody to check your moves.",
    helped: "You got there with help. Win on your own to pass this stage.",
    again: "Try again",
    play: "Play the Oracle",
  },
  practiseWeakest: (name: string): string => `Practise: ${name}`,
  weakestNote: "This is where you have slipped most.",
  practise: "Practise",
  practiseNote: "More puzzles with this idea",
};

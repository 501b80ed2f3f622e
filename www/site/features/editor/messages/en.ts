import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");
const tiles = (n: number): string => plural(n, { one: `${n} tile`, other: `${n} tiles` });

export const editor = {
  title: "Study editor",
  studies: "My studies",
  newStudy: "Start a new study",
  unknown: "This study is not on this device. It may have been removed, or written in another browser.",
  unreadable: "This study cannot be opened. Here is its text, so that nothing is lost.",
  saved: "Saved on this device",
  unsaved: "Not saved yet",
  tooLong: "That change was not made: the study would be too long. Start another one.",
  redo: "Redo",
  stop: "Stop",
  toolbar: "Tools",
  tools: {
    moves: "Moves",
    comment: "Comment",
    draw: "Arrows",
    setup: "Set-up",
    details: "Details",
    set: "Set",
  },
  feedback: {
    undone: "The last change was undone.",
    redone: "The change was made again.",
    promoted: "This variation has moved up.",
    deleted: "The move and all after it were deleted. Undo brings them back.",
    "study-removed": "It was removed from the set. Undo brings it back.",
    "other-tab": "The changes from another tab are now here too.",
    found: "Here is a problem, with its solution under Moves.",
    "found-and-added": "Here is a problem. It was added to the set, after your own work.",
    "none-found": "No such problem was found. Try another length, theme or game.",
  },
  moves: {
    empty: "Play on the board. To add a variation, step back and play another move.",
    promote: "Make main line",
    remove: "Delete move",
    annotate: "Annotate",
    annotated: (mistakes: number): string =>
      mistakes === 0
        ? "The winning move now has its reasons. Edit them under Comment."
        : `${plural(mistakes, { one: `${mistakes} mistake is`, other: `${mistakes} mistakes are` })} marked and explained. Edit the words under Comment.`,
    nothingNew: "Every mistake has its notes already.",
    unproven: "No mistake was found, but part of the game is too deep to prove.",
    wins: (move: string): string => `${move} wins.`,
    loses: (move: string): string => `${move} throws the win away.`,
  },
  comment: {
    onStart: "Comment on the starting position",
    onMove: (move: string): string => `Comment on ${move}`,
    marks: "Mark the move",
  },
  draw: {
    colour: "Colour",
    first: "Choose two cells for an arrow, or one cell twice for a circle.",
    second: (cell: string): string =>
      `From ${cell}: choose where the arrow ends, or ${cell} again for a circle.`,
    again: "Draw it again to remove it.",
    none: "What you draw belongs to the position shown.",
    erase: (drawn: string): string => `Remove: ${drawn}`,
    erased: (drawn: string): string => `Removed: ${drawn}`,
  },
  setup: {
    label: "What to set up",
    tools: {
      fill: "Fill cells",
      start: "Start cell",
      tiles: "Tiles",
      rules: "Game",
      find: "Find a problem",
    },
    fill: "Choose cells to fill them in, or to empty them again.",
    start: "Choose the cell for the first tile. Choose it again to let any cell do.",
    clear: "Clear the set-up",
    wins: (name: string, plies: number | null): string => `${name} wins${plies ? ` in ${tiles(plies)}` : ""}`,
    onlyMove: (move: string): string => `Only one first move wins: ${move}.`,
    maybeOnlyMove: (move: string): string => `${move} wins, but it may not be the only move.`,
    someMoves: (moves: string): string => `More than one first move wins: ${moves}.`,
    manyMoves: "Many first moves win.",
    noWinningMove: "Every first move loses.",
    unknown: "The winner is not known",
    noShortWin: (plies: number): string => `There is no win in ${tiles(plies)} or fewer.`,
    openMoves: (count: number): string => `First moves left to check: ${count}.`,
    stopped: "The check has stopped.",
    checkAgain: "Check again",
    tooDeep: "This is too deep to prove. Fill in more cells.",
    dropped: (n: number): string =>
      plural(n, {
        one: `${n} move no longer fits; Undo brings it back.`,
        other: `${n} moves no longer fit; Undo brings them back.`,
      }),
  },
  /** By the engine's `reason`. */
  refusals: {
    "start-filled": "That cell is filled in. The first tile needs an empty one.",
    "off-board": "That cell is outside the board.",
    "two-hands": "This game has one pile, not two hands.",
    length: "This game is too short for a win of that length. Choose a shorter one.",
    "needs-two-hands": "That theme needs a game in which each player has their own tiles.",
    "needs-longer-win": "That theme needs a win in 3 tiles or more.",
  } as Record<string, string>,
  find: {
    length: "Win in",
    tiles,
    start: "Find me a problem",
    board: (game: string): string => `It searches on the board of ${game}. Choose another under Game.`,
    searching: "Looking for a problem…",
  },
  details: { Event: "Title or event", Date: "Date" },
  set: {
    label: "Studies in this set",
    about: "Several problems in one set are solved in turn, and end with a score.",
  },
};

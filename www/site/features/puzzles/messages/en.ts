import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const puzzles = {
  title: "Puzzles",
  one: "Puzzle",
  daily: "Today’s puzzle",
  solve: "Solve it",
  solved: "Solved",
  streak: (days: number): string =>
    plural(days, { one: `Streak: ${days} day.`, other: `Streak: ${days} days in a row.` }),
  stream: "Puzzles for you",
  streamNote: "They start easy, and grow with you.",
  begin: "Start",
  goOn: "Keep solving",
  rating: "Rating",
  solvedSoFar: (n: number): string => `Solved so far: ${n}.`,
  comesBack: "This one comes back in two days.",
  nextDue: "Next: one that was tricky before.",
  nextWin: (plies: number): string =>
    plural(plies, { one: `Next: a win with ${plies} tile.`, other: `Next: a win in ${plies} tiles.` }),
  nextOfTheme: (theme: string): string => `Next: more of “${theme}”.`,
  count: (solved: number, all: number): string => `${solved} of ${all}`,
  next: "Next puzzle",
  another: "Another puzzle",
  noStreak: "Solve it every day to build a streak.",
  solvedWithHelp: "Solved with help",
  allSolved: "All solved",
  finish: "Done",
  again: "Another go",
  themes: "Themes",
  themesNote: "Practise one idea at a time.",
  weakest: "Your trickiest so far. A little practice will help!",
  mistakes: "From my games",
  mistakesNote: "Find the wins that got away.",
  reviewing: "Looking through your games…",
  noGames:
    "Finish a game, and any win that you missed will become a puzzle here. For a game between two people, say which one you were in My games.",
  noMistakes: "Your latest games have no missed win that you could have seen.",
  mistakesFound: "You had a win in each of these. Can you find it now?",
  mistakesDone: "Well done! You have found them all.",
  practise: (theme: string): string => `Practise the theme: ${theme}`,
  advice: (theme: string): string => `A good one to practise next: ${theme}.`,
  due: (n: number): string =>
    plural(n, {
      one: "A tricky puzzle is back. Can you do it now?",
      other: `${n} tricky puzzles are back. Can you do them now?`,
    }),
  winIn: (plies: number): string =>
    plural(plies, { one: `Win with ${plies} tile`, other: `Win in ${plies} tiles` }),
};

export const set = {
  untitled: "A set of puzzles",
  begun: (n: number, total: number): string => `${n} of ${total} done`,
};

export const sprint = {
  title: "Sprint",
  note: "How many can you solve in three minutes?",
  rules:
    "Solve as many as you can in three minutes. They get harder, and the third miss ends the sprint. Your rating does not change.",
  start: "Start the clock",
  again: "Another sprint",
  stop: "Stop",
  timeLeft: "Time left",
  hurry: (seconds: number): string => `${seconds} seconds left.`,
  score: (n: number): string => plural(n, { one: `${n} puzzle solved`, other: `${n} puzzles solved` }),
  misses: (n: number, most: number): string => `Misses: ${n} of ${most}`,
  best: (n: number): string => `Your best: ${n}`,
  noBest: "No best yet",
  newBest: "A new best!",
  missed: "You missed this one. Try it with no clock.",
};

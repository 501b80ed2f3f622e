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
  grades: ["Very easy", "Easy", "Medium", "Hard", "Very hard"],
  count: (solved: number, all: number): string => `${solved} of ${all}`,
  next: "Next puzzle",
  another: "Another puzzle",
  noStreak: "Solve it every day to build a streak.",
  solvedWithHelp: "Solved with help",
  allSolved: "All solved",
  gradeDone: (grade: number): string => `Well done! You have solved every puzzle of grade ${grade}.`,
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
  noMistakes: "No missed wins were found in your latest games.",
  mistakesFound: "You had a win in each of these. Can you find it now?",
  mistakesDone: "Well done! You have found them all.",
  practise: (theme: string): string => `Practise the theme: ${theme}`,
  advice: (theme: string): string => `A good one to practise next: ${theme}.`,
  due: (n: number): string =>
    plural(n, {
      one: "A tricky puzzle is back. Can you do it now?",
      other: `${n} tricky puzzles are back. Can you do them now?`,
    }),
  winIn: (plies: number | null): string =>
    plies === null
      ? "Find the win"
      : plural(plies, { one: `Win with ${plies} tile`, other: `Win in ${plies} tiles` }),
};

export const set = {
  untitled: "A set of puzzles",
  begun: (n: number, total: number): string => `${n} of ${total} done`,
};

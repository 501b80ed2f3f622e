import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const ratings = {
  names: { game: "Game rating", puzzle: "Puzzle rating" },
  basis: {
    game: (count: number): string => plural(count, { one: `${count} game`, other: `${count} games` }),
    puzzle: (count: number): string => plural(count, { one: `${count} puzzle`, other: `${count} puzzles` }),
  },
  provisional: "still a guess",
  none: {
    game: "Finish a game against the computer, with no undo or hint.",
    puzzle: "Try a puzzle to get one.",
  },
  graph: (first: number, from: string, last: number, to: string): string =>
    `From ${first} on ${from} to ${last} on ${to}`,
};

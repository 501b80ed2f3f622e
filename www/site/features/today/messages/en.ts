import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const today = {
  title: "Today’s five minutes",
  streak: (days: number): string =>
    plural(days, { one: `Streak: ${days} day`, other: `Streak: ${days} days` }),
  daily: "Solve today’s puzzle",
  repeats: (count: number): string =>
    plural(count, { one: `Try ${count} puzzle again`, other: `Try ${count} puzzles again` }),
  challenge: (name: string): string => `Next opponent: ${name}`,
  puzzles: "Solve a few puzzles",
};

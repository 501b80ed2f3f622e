import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const studies = {
  title: "My studies",
  description: "Write notes on games, and compose problems.",
  invitation: "Write your first study",
  empty:
    "A study is a game with your comments, arrows and variations, or a problem that you make up. Send it as a link, print it, or put it on your club’s site.",
  create: "New study",
  filter: "Search",
  noMatch: "No study has those words.",
  unreadable: "This study cannot be read",
  game: (tiles: number): string =>
    plural(tiles, { one: `Game of ${tiles} tile`, other: `Game of ${tiles} tiles` }),
  problem: "Problem",
  set: (n: number): string => `Set of ${n}`,
  duplicate: "Duplicate",
  duplicated: "The copy is at the top of the list.",
};

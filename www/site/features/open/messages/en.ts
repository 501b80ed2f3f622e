import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const open = {
  title: "Open a game",
  description: "A game or a study, from a text, a link or a file.",
  label: "Paste a game or a link",
  rules: "If the text does not name the game",
  submit: "Open",
  note: "Text and CSV files work, and you can drop one anywhere on the page.",
  oneFile: "Drop one file at a time.",
  loneCell: (cell: string): string => `“${cell}” stands alone in a column of this table. What is it?`,
  asMove: "A move",
  asRemark: "A remark",
  damaged: "This link is damaged",
  before: (tiles: number): string =>
    plural(tiles, { one: "Open the move before it", other: `Open the ${tiles} moves before it` }),
  back: "Back to my game",
  empty: "That holds no move, so there is no game in it.",
  severalLinks: "The text has links to several games. The first one was opened.",
  newer: "This link needs a newer version",
};

import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const names = {
  guest: "Guest",
  yourName: "Your name",
  blank: "Write a name with at least one letter or number.",
  likeGuest: "That is what we call someone with no name. Choose another.",
  sameName: (name: string): string => `${name} already plays here. Is that you?`,
  thatIsMe: "Yes, that is me",
  sameAs: "The same person as",
  alsoIs: (name: string): string => `Also “${name}”`,
  join: "Join them",
  part: "Part",
  someoneElse: "No, I am someone else",
};

export const list = {
  roles: {
    name: "Name",
    surname: "Surname",
    group: "School, family",
    class: "Class",
  },
  note: "One name to a line, with a school or a family in brackets. Or paste a table, or open its Excel, ODS or CSV file.",
  checkTable:
    "Check the names. You can change what each column holds, and tick or untick any row. Nothing else in the table is kept.",
  sheet: "Sheet",
  column: (n: number): string => `Column ${n}`,
  unused: "Not used",
  leftOut: "Left out",
  useNames: "Use these names",
  classes: (names: string): string => `They go into these classes: ${names}.`,
  noTable: "No table of names could be read from that. Save it as Excel (.xlsx), ODS or CSV, and try again.",
  tooManyRows: (max: number): string => `That table has more than ${max} rows, and was not opened.`,
  names: "Names",
  example: "Ana Silva\nRui Costa\nInês Matos (North School)",
  count: (n: number): string => plural(n, { one: `${n} name`, other: `${n} names` }),
  tooMany: (max: number): string =>
    `A list holds up to ${max} names, and this one has more. It has not been taken.`,
  tooLong: (name: string, max: number): string =>
    `“${name}” is longer than ${max} letters. Put each name on a line of its own.`,
};

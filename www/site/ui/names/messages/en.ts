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
  names: "Names",
  example: "Ana Silva\nRui Costa\nInês Matos (North School)",
  note: "One name to a line. You can paste them from a spreadsheet, or open its CSV file. A school or a family goes in brackets.",
  read: "The names as they were read",
  count: (n: number): string => plural(n, { one: `${n} name`, other: `${n} names` }),
  tooMany: (max: number): string =>
    `A list holds up to ${max} names, and this one has more. It has not been taken.`,
  tooLong: (name: string, max: number): string =>
    `“${name}” is longer than ${max} letters. Put each name on a line of its own.`,
};

import { pluralIn } from "../../../messages/plural";

const plural = pluralIn("en");

export const backup = {
  title: "Backup",
  note: "Games, studies, classes and progress are kept in this browser only. One file carries them all to another.",
  export: "Export",
  import: "Import",
  unkept: "The backup is open, but this browser cannot keep it all. Hold on to the file.",
  "not-a-backup": "That is not a Sinapsis backup, or it is damaged. Nothing has changed.",
  newer: "That backup comes from a newer Sinapsis. Update this one to import it. Nothing has changed.",
  imported: (added: string): string => `The backup has been imported. It added ${added}.`,
  players: (names: string[]): string =>
    `${plural(names.length, { one: `${names.length} player`, other: `${names.length} players` })} (${names.join(", ")})`,
  games: (n: number): string => plural(n, { one: `${n} game`, other: `${n} games` }),
  puzzles: (n: number): string => plural(n, { one: `${n} solved puzzle`, other: `${n} solved puzzles` }),
  studies: (n: number): string => plural(n, { one: `${n} study`, other: `${n} studies` }),
  classes: (n: number): string => plural(n, { one: `${n} class`, other: `${n} classes` }),
  sets: (n: number): string => plural(n, { one: `${n} set`, other: `${n} sets` }),
  handIns: (n: number): string => plural(n, { one: `${n} hand-in`, other: `${n} hand-ins` }),
  tournaments: (n: number): string => plural(n, { one: `${n} tournament`, other: `${n} tournaments` }),
  others: "some settings or progress",
  nothingNew: "The backup holds nothing that is not here already.",
  setAside: "Part of it could not be read, and has been set aside.",
  mayBeErased: "This browser may erase your games and progress if you stay away for some days.",
  saveCopy: "Save a backup",
};

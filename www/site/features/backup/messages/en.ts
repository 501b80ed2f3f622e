import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const backup = {
  title: "Backup",
  note: "Games, studies, classes and progress are kept in this browser. One file carries them all to another.",
  import: "Import",
  "not-stored":
    "This browser’s storage is full or blocked, so the backup was not imported. Nothing has changed.",
  notRead: "This browser’s storage could not be read, so no backup was made. Reload the page, and try again.",
  removed: (gone: string): string => `Deleted there, and now here too: ${gone}.`,
  deletedHere: (gone: string): string => `In the backup, but deleted here since: ${gone}.`,
  mayBeErased: "All of this is in this browser only, which may erase it after a week without a visit.",
  restMayBeErased:
    "Classes that are on the server are kept there too. The rest is in this browser only, which may erase it after a week without a visit.",
  neverCopied: "It has never been copied.",
  copiedAt: (date: string): string => `Last copied: ${date}.`,
  keepFile: "Keep a file up to date by itself",
  stopKeeping: "Stop updating the file",
  kept: (name: string): string => `“${name}” is updated as you work.`,
  paused: (name: string): string => `“${name}” is not being updated. Save a backup to carry on.`,
  "not-a-backup": "That is not a Sinapsis backup, or it is damaged. Nothing has changed.",
  newer: "That backup comes from a newer Sinapsis. Update this one to import it. Nothing has changed.",
  imported: (added: string): string => `The backup has been imported. It added ${added}.`,
  players: (names: string[]): string =>
    `${plural(names.length, { one: `${names.length} player`, other: `${names.length} players` })} (${names.join(", ")})`,
  counts: {
    pupil: (n: number): string => plural(n, { one: `${n} pupil`, other: `${n} pupils` }),
    game: (n: number): string => plural(n, { one: `${n} game`, other: `${n} games` }),
    puzzle: (n: number): string => plural(n, { one: `${n} solved puzzle`, other: `${n} solved puzzles` }),
    study: (n: number): string => plural(n, { one: `${n} study`, other: `${n} studies` }),
    class: (n: number): string => plural(n, { one: `${n} class`, other: `${n} classes` }),
    set: (n: number): string => plural(n, { one: `${n} set`, other: `${n} sets` }),
    handin: (n: number): string => plural(n, { one: `${n} hand-in`, other: `${n} hand-ins` }),
    tournament: (n: number): string => plural(n, { one: `${n} tournament`, other: `${n} tournaments` }),
  },
  others: "some settings or progress",
  nothingNew: "The backup holds nothing that is not here already.",
  setAside: "Part of it could not be read, and has been set aside.",
  saveCopy: "Save a backup",
};

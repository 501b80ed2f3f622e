import { pluralIn } from "../../../../www/messages/plural";

const plural = pluralIn("en");

export const weekly = {
  locale: "en",
  title: "Problem of the week",
  next: (day: string): string => `The next problem comes on ${day}.`,
  none: "There is no problem to solve just now.",
  name: "Your name",
  nameNote: "It is published if you find the win. A nickname will do.",
  send: "Send answer",
  change: "Send the change",
  sent: (move: string, name: string): string => `Received: ${move}, from ${name}.`,
  unsent: (move: string, name: string): string =>
    `Your change is not sent yet. We have ${move}, from ${name}.`,
  withdraw: "Withdraw my answer",
  notMe: (name: string): string => `I am not ${name}`,
  renamed: (name: string): string => `I am ${name}, with a new name`,
  somebodyElse: "I am somebody else",
  privacy: "Your data",
  email: "E-mail address (optional)",
  emailNote:
    "It is never shown. It only lets you ask the club for a copy of your answers, or to erase them. A cookie lets you change your answer from this device.",
  retry: "Try again",
  refusals: {
    closed: "Your answer did not count, since that problem had already closed.",
    "no-move": "First place a tile on the board.",
    "bad-name": "Write a name of up to 40 letters.",
    "bad-email": "That is no e-mail address. Correct it, or leave it empty.",
    who: "Another name has answered on this device. Who are you?",
    "too-many": "Too many answers have come from here. Try again in ten minutes.",
    "not-saved": "The site could not save your answer. Try again.",
    "no-reply": "The site did not reply. Check your connection and try again.",
  },
  solution: (day: string): string => `The solution of ${day}`,
  archive: "Archive",
  keys: (moves: string[]): string => `${moves.join(" or ")} wins.`,
  ownRight: (move: string): string => `You answered ${move}. Well done!`,
  ownWrong: (move: string): string => `You answered ${move}, which loses. Try it on the board to see why.`,
  found: (count: number, total: number): string =>
    count === 0
      ? `Nobody found it.`
      : plural(count, { one: `${count} of ${total} found it:`, other: `${count} of ${total} found it:` }),
  ladder: (month: string): string => `The ladder of ${month}`,
  month: "Month",
  columns: ["Place", "Name", "Solved"],
  emptyLadder: "Nobody has a point for this month.",
};

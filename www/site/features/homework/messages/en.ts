export const set = {
  title: "Puzzles",
  list: "All puzzles",
  handIn: "Hand in",
  askName: "Write your name, so that your coach knows whose work this is.",
  done: (name: string, n: number, total: number): string => `${name}: ${n} of ${total} done.`,
  send: "Send this link to your coach, or show them the code.",
  unfinished: "You can carry on, and hand in again later.",
  notMe: (name: string): string => `I am not ${name}`,
  areYou: (name: string): string => `Are you ${name}?`,
  myWork: "This is my work",
  whose: "Whose work is this?",
  someoneElse: "Someone else? Write your name.",
  moveAnswers: (name: string): string =>
    `Did you do some of these puzzles as ${name}? Tick them, then choose your name.`,
  elsewhere: "Carry on elsewhere",
  elsewhereNote:
    "Open this link on your other device, and your work goes with you. It is for you alone: do not send it to the class.",
  openTheSet: "Your answers are on this device now. Open the link that your coach sent, and carry on.",
  give: "Give it to my class",
};

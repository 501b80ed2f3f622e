import { pluralIn } from "../../../../messages/plural";

const plural = pluralIn("en");

export const coach = {
  sealed: {
    title: "A sealed hand-in",
    forDesk: (title: string, desk: string): string =>
      `This is someone’s work on “${title}”. Only the coach at desk ${desk} can read it.`,
    ifChild:
      "If it is your own work, open your card here first. Or choose “Carry on elsewhere” where you handed it in.",
    ifCoach: "If you are that coach, use the browser that made the set’s link, or import its backup here.",
  },
  ownReport:
    "These results are each child’s own report, made on their device. Nothing checks who did the work.",
  home: {
    desk: (codes: string): string => `Hand-ins are sealed for this desk, ${codes}. Its key is in the backup.`,
    homework: "Homework",
    steps: [
      "Choose some puzzles, and give the class one link.",
      "Each child solves them, and hands in a link of their own.",
      "Open those links, or paste the whole chat here, to see how the class did.",
    ],
    newSet: "New set",
    handIns: (n: number): string => plural(n, { one: `${n} hand-in`, other: `${n} hand-ins` }),
    classes: "Classes",
    newClass: "New class",
  },
  inbox: {
    deleted: (names: string): string => `Deleted earlier, and left out: ${names}.`,
    notStored:
      "Nothing was taken in: this browser’s storage is full or blocked. Make room, and paste the links again.",
    foreign: (n: number, desk: string): string =>
      plural(n, {
        one: `${n} hand-in is sealed for desk ${desk}.`,
        other: `${n} hand-ins are sealed for desk ${desk}.`,
      }),
    paste: "Paste hand-in links, or a whole chat",
    none: "There is no hand-in link in this text.",
    children: (n: number): string => `${n} children`,
    taken: (names: string): string => `Taken in: ${names}.`,
    stale: (names: string): string => `Already here, or later work is: ${names}.`,
    damaged: (line: number, sender: string, fault: string): string =>
      `Line ${line}${sender && ` (${sender})`}: ${fault}`,
    cut: "the end of the link is missing.",
    changed: "part of the link has been changed.",
    newer: "the link needs a newer Sinapsis.",
    askAgain: "Ask for it again.",
  },
  class: {
    update: "Update the class",
    added: (n: number): string => plural(n, { one: `${n} new pupil.`, other: `${n} new pupils.` }),
    renamed: (names: string): string => `Renamed: ${names}.`,
    missing: (names: string): string => `Not in this list: ${names}.`,
    add: "Add to the class",
    pupils: (n: number): string => plural(n, { one: `${n} pupil`, other: `${n} pupils` }),
    already: (n: number): string =>
      plural(n, {
        one: `${n} name was in the class already. For a namesake, add a surname or an initial.`,
        other: `${n} names were in the class already.`,
      }),
    printCards: "Print the cards",
    cardsNote:
      "A pupil who opens their card hands in as themselves, from any device. Choose a name to send one card.",
    cardNote: "This pupil’s card. Send it to them alone, and not to the class.",
    onCard: "Scan this once on each device where you do your homework. It is for you alone.",
    changePupil: "Rename, join or remove",
    removePupil: "Remove from the class",
    untitled: "Class",
    title: "Name of the class",
    example: "Year 5",
    remove: "Delete this class",
    confirm: (title: string): string => `Delete “${title}” and its list of names? Hand-ins are kept.`,
  },
  set: {
    untitled: "Set of puzzles",
    tabs: { puzzles: "Puzzles", link: "Link", results: "Results" },
    example: "Week 3: dead ends",
    count: (n: number): string =>
      n === 0 ? "No puzzles yet" : plural(n, { one: `${n} puzzle`, other: `${n} puzzles` }),
    own: "My puzzle",
    elsewhere: "Not on this device",
    absent:
      "A puzzle of this set is not on this device. Open the set’s link here, and choose “All puzzles”, then “Give it to my class”.",
    dropped: "The puzzle has been taken out.",
    give: "Get the link",
    remove: "Delete this set",
    confirm: (title: string, handIns: number): string =>
      `Delete “${title}”${handIns > 0 ? ", with all that was handed in" : ""}?`,
  },
  picker: {
    title: "Add puzzles",
    sources: { collection: "Collection", ids: "By id", studies: "My studies" },
    count: "How many",
    ids: "Puzzle ids",
    idsNote: "A puzzle’s id is in its link, and on its worksheet.",
    study: "Study",
    studyNote: "Each position of the study that is a proven win becomes a puzzle.",
    noStudies: "You have no studies yet. Make your own puzzles under More, in My studies.",
    added: (n: number): string => plural(n, { one: `${n} puzzle added.`, other: `${n} puzzles added.` }),
    already: "A puzzle is in a set only once.",
    noMore: "There are no more of this kind.",
    notWins: (n: number): string =>
      plural(n, {
        one: `${n} position is no proven win, and was left out.`,
        other: `${n} positions are no proven win, and were left out.`,
      }),
  },
  link: {
    noKey:
      "This browser’s storage is full or blocked, so it cannot keep the key that opens the hand-ins. No link has been made.",
    empty: "Add some puzzles first.",
    note: "Send the link to the class, or project the code. If you change the set, give out its new link: children keep what they have done.",
    worksheet: "Print a worksheet",
    tryIt: "See it as a child does",
    again: "Give it again",
    againNote: "This makes a copy with its own link and an empty table, for another class or another week.",
    copied: "This is the copy. The first set keeps its results.",
  },
  results: {
    unknown: (name: string): string => `Who is “${name}”?`,
    unknownNote: "Say once, and it is remembered.",
    class: "Class",
    noClass: "None",
    addClass: "Add a class, to see who has not handed in",
    empty: "Nobody has handed in yet.",
    handedIn: (n: number, total: number): string => `${n} of ${total} handed in.`,
    missing: (names: string): string => `Still to come: ${names}.`,
    hardest: (number: number): string => `Hardest: puzzle ${number}`,
    struggled: (n: number): string =>
      `${plural(n, { one: `${n} child`, other: `${n} children` })} did not get it first time.`,
    puzzle: (number: number): string => `Puzzle ${number}`,
    name: "Name",
    total: "Total",
    date: "Handed in",
    solved: "Solved",
    mistakes: "Mistakes",
    hints: "Hints",
    solvedBy: "Solved by",
    notHandedIn: "Not handed in",
    unlisted: "not in the class",
  },
  child: {
    who: "Who is this?",
    nobody: "Nobody of this class",
    nobodyElse: "Nobody else in this table",
    from: (name: string, date: string): string => `Handed in as “${name}”: ${date}`,
    wrong: (move: string): string => `First wrong move: ${move}.`,
    remove: "Delete this hand-in",
  },
  mistake: {
    made: (number: number, n: number, total: number): string =>
      `Puzzle ${number}: ${n} of ${total} played this`,
    none: (number: number): string => `Puzzle ${number}: no wrong moves`,
    next: "Next wrong move",
  },
};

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
    scan: "Camera",
    scanNote: "Each child chooses “Hand in”, and shows you the square on their screen.",
    photo: "Take a photo of the square",
    unread: "No square could be read in that photo. Try from nearer, and without glare.",
    otherCode: "That square is not a hand-in.",
    scanned: (n: number): string =>
      plural(n, { one: `${n} hand-in so far.`, other: `${n} hand-ins so far.` }),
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
    namesakes: (name: string): string =>
      `Several pupils are called ${name}. Choose one, and add a surname or an initial.`,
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
    tabs: {
      season: "Season",
      weeks: "Weeks",
      class: "Pupils",
      server: "Server",
    },
    export: "Export this class",
    replaceCard: "Replace a lost card",
    confirmReplace: (name: string): string =>
      `Make a new card for ${name}? The old card, and each device that has joined as them, is shut out. Their work is kept.`,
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
    give: "Get the link",
    remove: "Delete this set",
    tasks: (n: number): string => plural(n, { one: `${n} task`, other: `${n} tasks` }),
  },
  picker: {
    title: "Add puzzles",
    sources: {
      collection: "Collection",
      ids: "By id",
      studies: "My studies",
      tasks: "Tasks",
    },
    count: "How many",
    ids: "Puzzle ids",
    idsNote: "A puzzle’s id is in its link, and on its worksheet.",
    study: "Study",
    studyNote: "Each position of the study that is a proven win becomes a puzzle.",
    noStudies: "You have no studies yet. Make your own puzzles under For coaches, in My studies.",
    added: (n: number): string => plural(n, { one: `${n} puzzle added.`, other: `${n} puzzles added.` }),
    already: "A puzzle is in a set only once.",
    noMore: "There are no more of this kind.",
    notWins: (n: number): string =>
      plural(n, {
        one: `${n} position is no proven win, and was left out.`,
        other: `${n} positions are no proven win, and were left out.`,
      }),
    task: "A chapter, or a win",
    taskAdded: "Task added.",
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
    give: "Give it to the class",
    given: "The class has it on their first screen, and the results come by themselves.",
    takeBack: "Take it off their screens",
    aids: "Hints and solutions",
    off: "Off",
    on: "Allowed",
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
    handInOf: (name: string): string => `the hand-in of ${name}`,
  },
  mistake: {
    made: (number: number, n: number, total: number): string =>
      `Puzzle ${number}: ${n} of ${total} played this`,
    none: (number: number): string => `Puzzle ${number}: no wrong moves`,
    next: "Next wrong move",
  },
  season: {
    empty: "Each week that you set gets a column here, and each tournament a result.",
    noPupils: "This class has no pupils yet.",
    key: "Each week shows how much was right first time. “–” is not handed in, and “…” is still being done. The arrow compares a pupil’s later weeks with their earlier ones, beside the class.",
    trend: "Trend",
    trends: {
      rising: "Improving",
      steady: "Steady",
      falling: "Falling back",
    },
    weakest: "Weakest theme",
    tournaments: "Tournaments",
    place: (number: number, total: number): string => `No. ${number} of ${total}`,
    soFar: "so far",
    needHelp: "Who needs help",
    nobody: "Nobody, for now.",
    concerns: {
      missing: "Has not handed in lately.",
      low: "Has less than half of the homework right first time.",
      falling: "Is falling back beside the class.",
    },
    shortlist: "Shortlist for the championship",
    shortlistNote:
      "Homework and tournaments weigh the same. Homework is done unwatched, so let the first few play it out.",
    homeworkShare: (share: string): string => `Homework: ${share}`,
    rightFirstTime: "Right first time",
    right: (n: number, total: number): string => `${n} of ${total} right first time`,
    missed: (names: string): string => `Missed: ${names}.`,
    undone: (names: string): string => `Not done: ${names}.`,
    unknown: (n: number): string =>
      plural(n, { one: `${n} hand-in needs a name.`, other: `${n} hand-ins need a name.` }),
    tournament: "Tournament",
  },
  weeks: {
    plan: "Plan the weeks",
    about: "Give the championship’s date, and get a lesson and homework for each week until then.",
    date: "Date of the championship",
    wrongDate: (n: number): string => `Choose a date from today on. A season has ${n} weeks at most.`,
    title: (number: number, topic: string): string => `Week ${number}: ${topic}`,
    contents: "The lesson, its slides and its worksheet",
    give: "Set this homework",
    given: "Homework is set: see the results",
    change: "Change the homework",
    minutes: (n: number): string => `${n} min`,
    steps: {
      rules: "Go over the rules, and have two children play a few tiles for all to see.",
      review: "Project last week’s hardest puzzle, and ask why its commonest wrong move loses.",
      slides: "Show the idea. Before each slide, have the class say what comes next.",
      worksheet: "Solve in pairs: one proposes a move, and the other looks for the answer to it.",
      warmUp: "Warm up with two puzzles, alone and in silence.",
      games: "Play in pairs, each starting once. Whoever sees today’s idea on their board puts a hand up.",
      rehearsal: "Rehearse the championship with three rounds.",
      homework: "Have a child say the idea in one sentence, and set the homework.",
    },
    rules: "The rules",
    lastResults: "Last week’s results",
    slides: "Slides",
    worksheet: "Worksheet",
    tournament: "New tournament",
  },
  server: {
    about:
      "On the server, children join once. Each week’s work then reaches their devices, and their results reach you, with no link to send.",
    host: "Put this class on the server",
    keeps:
      "The server then keeps the names, the work and the results, until you take the class off or nobody has used it for 180 days.",
    problems: {
      offline: "The server is not answering. Your changes are kept here, and are sent when it does.",
      missing:
        "The server does not have this class: it was taken off, it has expired, or the server was started with another data folder. All of it is still on this computer.",
      full: "This class has filled its space on the server, or has over 500 pupils. What is new stays on this computer until you delete some old sets or pupils.",
    },
    howToJoin:
      "A child joins once: by scanning their card, or with one code for the whole class while you have joining open.",
    open: "Open joining",
    close: "Close joining",
    closesItself: "It closes by itself after two hours. The code then shows no name.",
    joined: (n: number, total: number): string => `Joined: ${n} of ${total}`,
    absent: (names: string): string => `Not yet: ${names}.`,
    byCard: "By card",
    byCode: "By code",
    undo: "Undo",
    confirmUndo: (name: string): string =>
      `Was that not ${name}? That device is shut out. If it was their only one, what it sent is taken away.`,
    elsewhere: "Open this desk on another computer",
    privateLink:
      "This link opens all the classes that you have on this server. Keep it as you would a password, and never project it. It also brings them back if this browser erases its storage.",
    showLink: "Show the private link",
    withdraw: "Take it off the server",
    withdrawn:
      "The class is off the server. It stays on this computer, and each child’s progress on their own devices.",
    deskLink: "A coach’s desk",
    deskLinkNote: "This puts your classes on this computer, for anyone who uses this browser.",
    openDesk: "Open my desk here",
    unknownDesk:
      "This server has no class for that link. Check that the link is whole, and that the class is still on the server.",
  },
};

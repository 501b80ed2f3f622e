export const labels = {
  add: "Add",
  save: "Save",
  rename: "Change the name",
  delete: "Delete",
  remove: "Remove",
  restore: "Bring it back",
  removed: (name: string): string => `Removed: ${name}.`,
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  collided: "This was changed in two places. Which one stays?",
  moveUp: "Move up",
  moveDown: "Move down",
  showMore: "Show more",
  openFile: "Open a file",
  print: "Print",
  whatToPrint: "What to print",
  exportCsv: "Export CSV",
  exportExcel: "Export to Excel",
  title: "Title",
  grade: "Grade",
  theme: "Theme",
  anyTheme: "Any",
  editCopy: "Edit a copy",
  writeNotes: "Write notes",
  untitledStudy: "Untitled study",
  offline: "offline",
};

export const appearance = {
  ownName: "English",
  language: "Language",
  theme: "Appearance",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sound",
  sounds: { off: "Off", on: "On" },
};

export const coachEntry = { title: "For coaches", description: "Homework, classes and tournaments." };

export const tournamentsEntry = { title: "Tournaments", description: "Pairings, standings and diplomas." };

export const liveEntry = {
  title: "Live game",
  description: "Play a friend who is on another device.",
};

export const shareTitle: string = "Share";

export const themeNames = {
  "two-hands": "Two hands",
  counting: "Counting tiles",
  "dead-end": "Dead ends",
  forcing: "Forcing moves",
  "run-out": "Using tiles up",
  "last-tile": "The last tile",
};

export const outcomes = {
  clean: "Right first time",
  helped: "With mistakes or hints",
  watched: "Solution watched",
  failed: "Not solved",
  untried: "Not tried",
};

export const clock = {
  label: "Clock",
  none: "None",
  untimed: "Each player thinks for as long as they like.",
  timed: (seconds: number): string => `For each player, and ${seconds} seconds more with each tile.`,
};

export const fileRefusals = {
  notText: (name: string) =>
    `“${name}” is not a text file that can be read. Save it as text or CSV, in UTF-8, and try again.`,
  tooLarge: (name: string, megabytes: number) =>
    `“${name}” is larger than the limit of ${megabytes} MB. Nothing has changed.`,
};

export const tasks = {
  topics: {
    opening: "The opening",
    regions: "Regions",
    colours: "Colour balance",
    "fighting-on": "Fighting on",
  },
  chapter: (name: string): string => `Chapter: ${name}`,
  win: (level: number): string => `Beat level ${level}`,
};

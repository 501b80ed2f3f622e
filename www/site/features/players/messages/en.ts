export const players = {
  title: "Who is playing",
  note: "Each name keeps its own games and progress.",
  name: "A new name",
  remove: (name: string): string => `Remove ${name}`,
  confirm: (name: string): string => `Remove ${name}, with all their games and progress?`,
  keep: "Keep my progress under a name",
  whoseProgress: "Someone has been playing here without a name. Are those games and that progress yours?",
  mine: "Yes, they are mine",
  notMine: "No, start afresh",
  card: "My card",
  cardNote:
    "Open this on another device, and your homework there is handed in as yours. It is for you alone.",
  cardOpened: (name: string): string =>
    `This card is for ${name}. With it, what you play and hand in on this device is yours.`,
  iAm: (name: string): string => `I am ${name}`,
  welcome: (name: string): string => `Hello, ${name}! This device knows you now.`,
  taken: (name: string): string => `Someone here is already called ${name}. Add a surname or an initial.`,
  confirmPupil: (name: string): string =>
    `Remove ${name} from this device? What has reached the class stays there.`,
  whoAreYou: "Who are you?",
  tapName: "Tap your name",
  areYou: (name: string): string => `Are you ${name}?`,
  joining: "Connecting…",
  nameTaken: "Someone has just taken that name. If it is yours, tell your coach.",
  takenNote: "A name with a tick is in use. If it is yours, tell your coach.",
};

export const server = {
  code: {
    label: "Have you got a code?",
    open: "Join",
    length: "A code has six or eight letters or digits.",
  },
  problems: {
    "no-server":
      "This needs a server, and this copy of Sinapsis has none. Open the address that your teacher or club gave you.",
    "no-answer": "The server is not answering. Check the connection.",
    "unknown-game": "No game has that code. Check it letter by letter. A game is deleted after 30 days.",
    full: "Someone else has taken that seat.",
    "game-over": "That game is over.",
    "slow-down": "There have been too many tries from this network. Wait a moment.",
    busy: "The server cannot do that now. Try again in a moment.",
    begun: "That game has begun.",
    paused: "The game is paused.",
    "unknown-class": "No class or tournament has that code. Check it letter by letter.",
    closed: "Joining is closed now. Ask your coach to open it, or use your card.",
  },
  join: {
    title: "Join a class",
    description: "With the code that your coach shows.",
  },
  where: (address: string): string => `Scan the square, or open ${address}, choose “Live game” and type:`,
  qr: "QR code for joining",
  network: "This computer’s address on the children’s network",
};

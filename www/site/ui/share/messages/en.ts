import { pluralIn } from "../../../../messages/plural";
import { MAX_SET_PUZZLES } from "../../../model/homework/kinds";

const plural = pluralIn("en");

export const share = {
  kind: "The link opens it",
  kinds: { play: "To play on", replay: "As a replay", puzzle: "As a puzzle" },
  link: "Link",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected",
  send: "Send with…",
  qr: "QR code of the link",
  local: "This copy of Sinapsis is not online. On another device, paste the link under “Open a game”.",
  record: "The moves",
  text: "Text file",
  picture: "Picture",
  verdicts: {
    win: (plies: number | null): string =>
      `The player to move wins${plies ? ` in ${plural(plies, { one: `${plies} tile`, other: `${plies} tiles` })}` : ""}.`,
    unique: (move: string): string => `The first move is unique: ${move}.`,
    several: (moves: string): string => `The first move is not unique: ${moves}.`,
    unsure: (move: string): string => `${move} wins, but may not be the only move that does.`,
    loss: "The player to move loses, so this is no puzzle. Add or take back a move.",
    unknown: "This position is too deep to prove. Add some moves.",
  },
  subject: "What to share",
  subjects: { position: "This position", game: "The whole game" },
  noQr: "This link is too long for a QR code. Copy it, or send the file if a chat cuts it short.",
  set: {
    sound: (n: number): string => `The player to move wins all ${n} puzzles.`,
    unsound: (n: number, verdict: string): string => `Puzzle ${n}: ${verdict}`,
  },
};

export const study = {
  kinds: { replay: "To read", puzzle: "As a puzzle", diagram: "As a diagram", play: "To play on" },
  asSet: "As a set of puzzles",
  opensAt: "Where it opens",
  places: { start: "At the start", here: "At this position" },
  puzzleStart:
    "A puzzle starts at a composed position, or before the first move marked “!”, or else at the end.",
  embed: "Web page",
  kind: "The link opens the study",
};

export const faults = {
  "link-cut":
    "The end of this link is missing, so it cannot be opened. Copy the whole link, or ask for it again.",
  "link-damaged": "Part of this link has been changed, so it cannot be opened. Ask for it again.",
  "link-newer":
    "This link was made by a newer version of Sinapsis. Reload the page, or open it on the site that it came from.",
  "link-too-long": "The text in this link is past the limit of 1 MiB, so it was not opened.",
  "set-too-long": `A set holds up to ${MAX_SET_PUZZLES} puzzles. Split it in two.`,
};

export const address = {
  title: "Where links lead",
  question:
    "Devices at home cannot open this copy of Sinapsis. At what address is it on the web? Links and codes will lead there.",
  label: "Public address",
  refused:
    "That is no address that another device can open. Copy it from the address bar of the site on the web.",
  network: (host: string): string => `Only on this network (${host})`,
  computer: "It is not on the web",
  askAgain: "Ask me again",
};

export const viewer = {
  puzzle: "Puzzle",
  replay: "Replay",
  diagram: "Diagram",
  study: "Study",
  part: (n: number, total: number): string => `${n} of ${total}`,
  previous: "Previous study",
  next: "Next study",
};

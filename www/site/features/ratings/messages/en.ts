export const page = {
  title: "My ratings",
  description: "How strong you are, and how that has grown.",
  raise: { game: "Choose an opponent", puzzle: "Solve puzzles" },
  scale:
    "Everyone starts at 500. Beating a stronger opponent gives more points. Only your first try at a puzzle counts. The scale is this game’s own, and is not that of chess.",
};

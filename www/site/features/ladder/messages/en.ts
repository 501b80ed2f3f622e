export const ladder = {
  title: "Opponents",
  description: "Climb from the Chick to the Oracle.",
  next: "Your next opponent",
  play: "Start the game",
  rule: "Win with no undo or hint to move up. You may choose anyone.",
  top: "You have beaten the Oracle. Nobody is stronger!",
  beaten: "Beaten",
  score: (won: number, lost: number): string => `Won ${won} · Lost ${lost}`,
  rating: (value: number): string => `Your rating: ${value}`,
  seeGraph: "See how it has changed.",
};

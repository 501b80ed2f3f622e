export const shell = {
  nav: { play: "Play", learn: "Learn", puzzles: "Puzzles", more: "More" },
  fullScreen: "Full screen",
  exitFullScreen: "Leave full screen",
  storage: {
    unsaved:
      "You can play on, but games and progress are not being kept: this browser’s storage is full or blocked.",
    unreadable:
      "Some saved data is damaged or comes from a newer version. It has been set aside, not deleted.",
  },
  removed: {
    game: "That game was deleted in another tab. Here is a new one.",
    player: "Your player was removed in another tab. You are now playing as the guest.",
  },
  link: {
    behind: "That link is an old one. This is the game as it stands.",
    ownMove: "That link ends with a move of your side, which was not made here.",
    playedForYou: "That link has a move of yours that you did not make here, so your game is unchanged.",
    diverged: "That link has other moves than your copy of the game. Both are in My games.",
  },
  otherPlayers: (name: string | null): string =>
    name ? `That link answers a game of ${name}’s.` : "That link answers a game of the guest’s.",
  linkActions: {
    playAfresh: "Play it afresh",
    swapSeats: "I am the other player",
    vouch: "I made it elsewhere",
    switchPlayer: "Switch and open",
  },
  unknownLink: "That link names no game or page here. It may have been cut short.",
  changePlayer: "Who is playing?",
};

export const play = {
  title: "Play",
  offer: "New here? Learn to play",
  shortOffer: "Learn to play",
  send: "Send your move",
  hidden: "Some aids are hidden",
  showAids: "Show aids",
  championship: ["Championship practice", "Faísca as at a table: no marks, undo or hints."] as [
    title: string,
    description: string,
  ],
  sendLast: "Send your last move",
  sendAgain: "Send it again",
  invite: "Send the invitation",
  sent: "My rival has it",
};

import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jouer",
  offer: "Première fois ? Apprends à jouer",
  shortOffer: "Apprends à jouer",
  send: "Envoyer ton coup",
  hidden: "Des aides sont masquées",
  showAids: "Afficher les aides",
  championship: ["Entraînement au championnat", "Faísca comme sur table : sans repères, indices ni retour."],
  sendLast: "Envoyer ton dernier coup",
  sendAgain: "Renvoyer le lien",
  invite: "Envoyer l’invitation",
  sent: "Mon adversaire l’a reçu",
};

import type * as en from "./en";

export const play: typeof en.play = {
  title: "Jouer",
  offer: "Première fois ? Apprends à jouer",
  shortOffer: "Apprends à jouer",
  send: "Envoyer ton coup",
  hidden: "Des aides sont masquées",
  showAids: "Afficher les aides",
  championship: ["Entraînement au championnat", "Faísca comme sur table : sans repères, indices ni retour."],
  opponents: "Tous les adversaires",
  result: "Résultat",
  rating: "Cote",
  unrated: { aided: "Sans cote :\navec aide", board: "Sans cote :\nautre plateau", mixed: "Sans cote" },
  next: {
    stronger: (name) => `Prochain défi : ${name}`,
    easier: (name) => `Échauffement : ${name}`,
    unaided: "Pour monter, gagne sans annuler ni indice.",
    learn: "Apprends à gagner",
    review: "Vois où tout s’est joué",
    puzzles: "Essaie les problèmes",
  },
  sendLast: "Envoyer ton dernier coup",
  sendAgain: "Renvoyer le lien",
  invite: "Envoyer l’invitation",
  sent: "Mon adversaire l’a reçu",
};

import type * as en from "./en";

export const shell: typeof en.shell = {
  nav: { play: "Jouer", learn: "Apprendre", puzzles: "Problèmes", more: "Plus" },
  fullScreen: "Plein écran",
  exitFullScreen: "Quitter le plein écran",
  storage: {
    unsaved:
      "Tu peux continuer à jouer, mais rien n’est enregistré : le stockage du navigateur est plein ou bloqué.",
    unreadable:
      "Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles ont été mises de côté, pas effacées.",
  },
  removed: {
    game: "Cette partie a été supprimée dans un autre onglet. En voici une nouvelle.",
    player: "Ton nom a été retiré dans un autre onglet. Tu joues maintenant sans nom.",
  },
  link: {
    behind: "Ce lien est ancien. Voici où en est la partie.",
    ownMove: "Ce lien finit par un coup de ton camp, qui n’a pas été joué ici.",
    playedForYou: "Ce lien contient un coup à toi que tu n’as pas joué ici. Ta partie n’a donc pas changé.",
    diverged: "Ce lien contient d’autres coups que ta partie. Les deux sont dans « Mes parties ».",
  },
  otherPlayers: (name) =>
    name ? `Ce lien répond à une partie jouée par ${name}.` : "Ce lien répond à une partie jouée sans nom.",
  linkActions: {
    playAfresh: "La rejouer",
    swapSeats: "Je suis l’autre joueur",
    vouch: "Je l’ai joué ailleurs",
    switchPlayer: "Changer et ouvrir",
  },
  unknownLink: "Ce lien ne mène à aucune partie ni page. Il a peut-être été coupé.",
  changePlayer: "Qui joue ?",
};

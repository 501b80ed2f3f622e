import type * as en from "./en";

export const live: typeof en.live = {
  code: {
    label: "Tu as un code ?",
    open: "Entrer",
    length: "Un code a six lettres ou chiffres.",
  },
  name: {
    optional: "Si tu veux",
  },
  lobby: {
    create: "Invite quelqu’un",
    getCode: "Obtenir un code",
    unfinished: "En cours",
    waiting: "En attente d’un adversaire",
  },
  invitation: {
    title: "Invite quelqu’un",
    how: "L’autre personne ouvre le lien, ou tape ce code dans « En direct ».",
    waiting: "La partie commence dès son arrivée.",
    cancel: "Annuler l’invitation",
  },
  join: {
    invitedBy: (name) => `${name} t’invite à jouer`,
    invited: "On t’invite à jouer",
    who: "Qui es-tu ?",
    clock: (time) => `${time} chacun`,
    noClock: "Sans pendule",
    youStart: "Tu commences",
    rivalStarts: "Ton adversaire commence",
    play: "Jouer",
    iAm: (name) => `Je suis ${name}`,
    isHere: (name) => `${name} est déjà là`,
    watch: "Juste regarder",
  },
  board: {
    lowTime: "Il te reste peu de temps.",
    spectators: "Avec le code, tout le monde peut regarder",
    resign: "Abandonner",
    confirm: "Abandonner et perdre la partie ?",
    keepPlaying: "Continuer à jouer",
    rematch: "Revanche",
    accept: "Accepter",
    watchRematch: "Voir la revanche",
    another: "Autre partie",
  },
  status: {
    connecting: "Connexion…",
    reconnecting: "Reconnexion…",
    sending: "Envoi…",
    watching: "Tu regardes cette partie.",
    rival: "Ton adversaire",
    absent: (name) => `${name} n’est pas encore là.`,
    away: (name) => `${name} se reconnecte.`,
    resigned: (name) => `${name} a abandonné.`,
    time: (name) => `${name} n’a plus de temps.`,
    you: {
      resigned: "Tu as abandonné.",
      time: "Tu n’as plus de temps.",
    },
    rematchOffered: (name) => `${name} veut une revanche.`,
  },
  problems: {
    "no-server":
      "Le jeu en direct demande un serveur, et cette copie de Sinapsis n’en a pas. Ouvre l’adresse donnée par ton enseignant ou ton club.",
    "no-answer": "Le serveur ne répond pas. Vérifie la connexion.",
    "unknown-game":
      "Aucune partie n’a ce code. Vérifie-le lettre par lettre. Une partie est effacée au bout de 30 jours.",
    full: "Quelqu’un d’autre a pris cette place.",
    "game-over": "Cette partie est terminée.",
    "slow-down": "Il y a eu trop d’essais depuis ce réseau. Attends un instant.",
    busy: "Le serveur ne peut pas le faire maintenant. Réessaie dans un instant.",
  },
};

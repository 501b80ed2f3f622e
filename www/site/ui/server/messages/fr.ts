import type * as en from "./en";

export const server: typeof en.server = {
  code: {
    label: "Tu as un code ?",
    open: "Entrer",
    length: "Un code a six ou huit lettres ou chiffres.",
  },
  problems: {
    "no-server":
      "Il faut un serveur, et cette copie de Sinapsis n’en a pas. Ouvre l’adresse que ton professeur ou ton club t’a donnée.",
    "no-answer": "Le serveur ne répond pas. Vérifie la connexion.",
    "unknown-game":
      "Aucune partie n’a ce code. Vérifie-le lettre par lettre. Une partie est effacée au bout de 30 jours.",
    full: "Quelqu’un d’autre a pris cette place.",
    "game-over": "Cette partie est terminée.",
    "slow-down": "Il y a eu trop d’essais depuis ce réseau. Attends un instant.",
    busy: "Le serveur ne peut pas le faire maintenant. Réessaie dans un instant.",
    begun: "Cette partie a déjà commencé.",
    paused: "La partie est en pause.",
    "unknown-class": "Aucune classe ni aucun tournoi n’a ce code. Vérifie-le lettre par lettre.",
    closed: "Les entrées sont fermées. Demande à ton professeur de les ouvrir, ou utilise ta carte.",
  },
  join: {
    title: "Rejoindre une classe",
    description: "Avec le code que montre ton professeur.",
  },
  where: (address) => `Scanne le carré, ou ouvre ${address}, choisis « En direct » et tape :`,
  qr: "Code QR pour entrer",
  network: "Adresse de cet ordinateur sur le réseau des élèves",
};

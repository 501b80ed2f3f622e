import type * as en from "./en";

export const classroom: typeof en.classroom = {
  title: "Sinapsis est en marche",
  invitation: "Sur chaque tablette, scanne le carré ou tape cette adresse :",
  qr: "Code QR de l’adresse de cet ordinateur",
  waiting: "Aucun autre appareil ne s’est encore connecté.",
  reached: "Ça marche : un autre appareil s’est connecté.",
  noNetwork:
    "Cet ordinateur n’est sur aucun réseau, et les tablettes ne peuvent donc pas le joindre. Connecte-le au même Wi-Fi que les tablettes, ou au partage de connexion d’un téléphone. L’adresse apparaîtra ici. Internet n’est pas nécessaire.",
  takenPort: (port) =>
    `Un autre programme occupe l’adresse habituelle (port ${port}), et celle d’aujourd’hui est donc différente. Les navigateurs rangent le travail par adresse : le tien et celui des élèves sembleront manquer, mais rien n’est perdu. Pour les retrouver, redémarre cet ordinateur et ouvre Sinapsis en premier.`,
  keepPort: "Toujours utiliser l’adresse d’aujourd’hui",
  newHost: (earlier) =>
    `Cet ordinateur a une nouvelle adresse sur le réseau : c’était ${earlier}. Si ta classe est sur le serveur, réimprime ses cartes : avec elles, les élèves retrouvent leur travail. Pour qu’elle ne change plus, demande à la personne qui gère le réseau de la réserver à cet ordinateur.`,
  help: {
    title: "Si une tablette ne se connecte pas",
    steps: [
      "Si cet ordinateur demande si Sinapsis peut utiliser le réseau, autorise-le, sur les réseaux privés et publics. La question est peut-être derrière cette fenêtre.",
      "En cas de refus, autorise Sinapsis dans les réglages du pare-feu. Sous Windows, cherche « Autoriser une application via le Pare-feu Windows ». Il faut parfois un administrateur.",
      "Mets la tablette sur le même Wi-Fi que cet ordinateur, et coupe tout VPN.",
      "Un Wi-Fi pour invités isole souvent les appareils. Utilise le partage de connexion d’un téléphone, ou ton propre routeur.",
    ],
  },
  stop: {
    title: "Après la séance",
    how: "Fermer cette page n’arrête pas Sinapsis, et rouvrir le programme la fait revenir. Ne laisse pas l’ordinateur se mettre en veille pendant que les élèves jouent.",
    folder: "Les parties et les classes sont gardées dans ce dossier :",
    button: "Arrêter Sinapsis",
    question: "Arrêter Sinapsis pour tout le monde ? Les parties et les classes sont conservées.",
  },
  stopped: {
    title: "Sinapsis est arrêté",
    text: "Les parties et les classes sont conservées. Pour reprendre, double-clique de nouveau sur le programme Sinapsis.",
  },
  elsewhere: {
    title: "Cette page est pour l’ordinateur de l’enseignant",
    text: "Elle s’y ouvre toute seule au démarrage du programme Sinapsis.",
    play: "Jouer",
  },
};

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const desk: typeof en.desk = {
  collided: {
    round: (number) => `Ronde ${number}`,
    absent: "absent",
  },
  untitled: "Tournoi",
  systems: {
    swiss: "Suisse",
    "round-robin": "Toutes rondes",
    knockout: "Coupe",
  },
  list: {
    intro:
      "Colle une liste de noms : chaque ronde est appariée ici, et le classement tenu à jour. Pas besoin de réseau.",
    missing: "Ce tournoi n’est pas dans ce navigateur. Si tu as son fichier, ouvre-le ici.",
    unreadable:
      "Ce fichier n’est pas un tournoi, est abîmé ou demande un Sinapsis plus récent. Rien n’a changé.",
  },
  plan: {
    title: "Nouveau tournoi",
    example: "Coupe de printemps",
    addClass: (title, n) => `+ ${title || "Classe"} (${n})`,
    system: "Système",
    about: {
      swiss: "Tout le monde joue chaque ronde, contre quelqu’un qui a un score voisin.",
      "round-robin": "Chacun rencontre tous les autres une fois.",
      knockout: "Seuls les gagnants continuent.",
    },
    suggested: (players, n) =>
      `Pour ${players} joueurs, ${plural(n, { one: `${n} ronde suffit`, other: `${n} rondes suffisent` })}.`,
    needed: (players, n) =>
      `À ${players} joueurs, il faut ${plural(n, { one: `${n} ronde`, other: `${n} rondes` })}.`,
    tie: "Chaque rencontre",
    oneGame: "Une partie",
    bestOfThree: "Deux parties gagnantes",
    tooFew: "Un tournoi demande de 2 à 500 noms.",
  },
  desk: {
    tabs: {
      rounds: "Rondes",
      standings: "Classement",
      players: "Joueurs",
      display: "Projecteur",
    },
    options: "Options du tournoi",
    save: "Enregistrer le fichier du tournoi",
    remove: "Supprimer ce tournoi",
    confirm: (title) => `Supprimer « ${title} », avec tous ses résultats ?`,
    unsaved:
      "Le stockage du navigateur est plein ou bloqué : les derniers changements ne sont que dans cet onglet. Enregistre le fichier avant de le fermer.",
    tooMany: "Un tournoi compte au plus 500 joueurs. Rien n’a changé.",
    refused: "Ce n’est pas possible pour l’instant. Regarde qui est présent dans Joueurs.",
  },
  rounds: {
    end: "Terminer le tournoi maintenant",
    confirmEnd: "Terminer le tournoi ? Les parties sans résultat ne compteront pas.",
    reopen: "Rouvrir le tournoi",
    name: (n, total) => `Ronde ${n}${total ? ` sur ${total}` : ""}`,
    final: "Finale",
    table: (n) => `Table ${n}`,
    game: (n) => `partie ${n}`,
    how: "Touche le nom du gagnant. Touche-le encore pour effacer le résultat.",
    starts: "commence",
    absent: "forfait",
    bye: "Exempt",
    rematch: "Ces deux joueurs se sont déjà rencontrés.",
    options: "Plus",
    missing: (n, round) =>
      `Il manque ${plural(n, { one: `${n} résultat`, other: `${n} résultats` })} à la ronde ${round}.`,
    pair: (n) => `Apparier la ronde ${n}`,
    finished: "Le tournoi est terminé.",
    seeStandings: "Voir le classement final",
    oneMore: "Jouer une ronde de plus",
    takeBack: "Annuler la ronde",
    confirmTakeBack: (n) => `Annuler la ronde ${n} ? Ses résultats et ses parties seront perdus.`,
    fillBye: (late, other) => `Apparier ${late} avec ${other}, sans adversaire`,
    wronglyAdvanced: (names) =>
      `Encore en lice après une défaite : ${names}. Pour apparier les bons joueurs, annule les rondes suivantes.`,
  },
  table: {
    playHere: "La jouer sur cet appareil",
    seeGame: "Voir la partie",
    backToRound: "Revenir à la ronde",
    didNotCome: (name) => `Forfait de ${name}`,
    neitherCame: "Double forfait",
    byeScores: "Ce joueur n’a pas d’adversaire, et marque un point.",
    byeGoesOn: "Ce joueur n’a pas d’adversaire, et passe à la ronde suivante.",
    swap: "Échanger",
    swapWith: "Avec",
    swapStart: "Changer qui commence",
    swapPlaces: "Échanger leurs places",
  },
  live: {
    start: "Jouer cette ronde en direct",
    about:
      "Chaque table reçoit un code, affiché par le projecteur. Les deux joueurs le tapent sur leur appareil, et les résultats s’inscrivent tout seuls.",
    confirm: "Distribuer les codes",
    boards: "Parties en direct",
    where: (address) => `Les joueurs ouvrent ${address} et choisissent « En direct ».`,
    noAnswer:
      "Le serveur ne répond pas. Les essais continuent, et les résultats peuvent être saisis à la main.",
    notJoined: "pas encore là",
    won: "a gagné",
    resigned: "abandon",
    time: "temps écoulé",
    gone: "Le serveur n’a plus cette partie.",
    watch: "Voir la partie en direct",
    newCode: "Recommencer avec un autre code",
    confirmNewCode:
      "Recommencer cette partie ? Les joueurs auront besoin du nouveau code, et l’ancienne ne comptera pas.",
    qr: "Code QR de la page où taper le code",
  },
  players: {
    remove: "Retirer du tournoi",
    confirmRemove: (name) =>
      `Retirer ${name} du tournoi ? Une première ronde sans résultat est tirée de nouveau.`,
    late: "Un retardataire",
    added: (name) =>
      `${name} joue dès la prochaine ronde, ou tout de suite s’il y a un exempt : voir Rondes.`,
    addedToKnockout: (name) =>
      `${name} ne peut entrer qu’à la première ronde. Annule-la, ou oppose ce joueur à un exempt dans Rondes.`,
    present: (n, total) => `Présents : ${n} sur ${total}`,
    how: "Décoche ceux qui partent ou manquent une ronde. Cela vaut dès la ronde suivante.",
    starts: (n, total) => `A commencé ${n} sur ${total}`,
    name: "Nom",
    groupNote: "L’école ou la famille se met entre parenthèses, après le nom.",
  },
  standings: {
    final: "Classement final",
    during: (n) => `Classement pendant la ronde ${n}`,
    after: (n) => `Classement après la ronde ${n}`,
    rank: "Place",
    name: "Nom",
    group: "École ou famille",
    order: {
      swiss:
        "Les points comptent d’abord, puis le Buchholz, puis le cumulatif. À égalité dans les trois, la place est partagée.",
      "round-robin": "Les points comptent d’abord, puis les parties entre ex æquo, puis le Sonneborn-Berger.",
      knockout: "Plus on va loin, mieux on est classé. Les perdants d’une même ronde partagent une place.",
    },
    bracket: "Tableau",
    diplomas: "Diplômes",
    forSite: "Pour le site du club",
    paste: "Colle ceci dans un bloc HTML. C’est un simple tableau, qui prend l’allure de ton site.",
    saveHtml: "Enregistrer dans un fichier",
  },
  figures: {
    points: ["Points", "Une victoire, une victoire par forfait et une exemption valent un point."],
    buchholz: ["Buchholz", "La somme des points des adversaires : un parcours plus dur compte davantage."],
    progressive: [
      "Cumulatif",
      "La somme des scores atteints après chaque ronde : gagner tôt compte davantage.",
    ],
    direct: ["Confrontation directe", "Les victoires contre les joueurs qui ont autant de points."],
    sonnebornBerger: ["Sonneborn-Berger", "La somme des points des adversaires battus."],
    games: ["Parties", "Le nombre de parties jouées, sans forfaits ni exemptions."],
    starts: ["Départs", "Combien de fois le joueur a posé la première pièce. Cela ne départage pas."],
  },
  cross: {
    title: "Grille des résultats",
    round: (n) => `R${n}`,
    key: "1 est une victoire et 0 une défaite ; + et − sont une exemption ou un forfait. ▴ marque qui a commencé, et le petit nombre est la ligne de l’adversaire.",
    started: "a commencé",
    outcomes: {
      open: "En cours",
      bye: "Exemption",
      won: "Victoire",
      lost: "Défaite",
      forfeitWon: "Victoire par forfait",
      forfeitLost: "Forfait",
    },
  },
  projector: {
    startsAgainst: (name) => `commence contre ${name}`,
    open: "Ouvrir la fenêtre du projecteur",
    how: "Fais glisser cette fenêtre sur le second écran. Elle suit tout ce que tu fais ici.",
    shows: "Elle affiche",
    screens: {
      names: "Par nom",
      tables: "Par table",
      standings: "Classement",
      podium: "Podium",
    },
    timer: "Minuteur de la ronde",
    minutes: "Minutes",
    start: "Lancer",
    pause: "Pause",
    reset: "Réinitialiser",
    timeUp: "Temps écoulé",
    against: (name) => `contre ${name}`,
    fullScreen: "Plein écran",
  },
  print: {
    noPlaces:
      "Aucune place n’est encore acquise. Saisis ou corrige les derniers résultats, ou termine le tournoi sous Rondes.",
    title: "Imprimer le tournoi",
    sheets: {
      pairings: "Appariements",
      slips: "Fiches de résultat",
      standings: "Classement",
      podium: "Diplômes du podium",
      diplomas: "Diplômes pour tous",
    },
    headings: ["Table", "Commence", "Résultat", "Répond"],
    tick: "Cochez le gagnant.",
    tickEach: "Cochez le gagnant de chaque partie. Commencez à tour de rôle.",
    signatures: "Signatures des deux joueurs",
    diploma: "Diplôme",
    awardedTo: "décerné à",
    forPlace: (rank, game) =>
      `pour sa ${["première", "deuxième", "troisième"][rank - 1]} place au tournoi de ${game}`,
    forPlaying: (game) => `pour sa participation au tournoi de ${game}`,
    organiser: "L’organisation",
  },
};

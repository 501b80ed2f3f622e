import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const coach: typeof en.coach = {
  sealed: {
    title: "Une copie scellée",
    forDesk: (title, desk) =>
      `C’est le travail de quelqu’un sur « ${title} ». Seul le professeur du bureau ${desk} peut le lire.`,
    ifChild:
      "Si c’est ton travail, ouvre d’abord ta carte ici. Ou choisis « Continuer ailleurs » là où tu l’as rendu.",
    ifCoach:
      "Si tu es ce professeur, utilise le navigateur où tu as créé le lien de la série, ou importe ici sa sauvegarde.",
  },
  ownReport:
    "Ces résultats sont ceux que chaque élève déclare depuis son appareil. Rien ne vérifie qui a fait le travail.",
  home: {
    desk: (codes) => `Les copies sont scellées pour ce bureau, ${codes}. Sa clé est dans la sauvegarde.`,
    homework: "Devoirs",
    steps: [
      "Choisis des problèmes, et donne un seul lien à la classe.",
      "Chaque élève les résout, et rend son propre lien.",
      "Ouvre ces liens, ou colle ici toute la discussion, pour voir les résultats de la classe.",
    ],
    newSet: "Nouvelle série",
    handIns: (n) => plural(n, { one: `${n} copie`, other: `${n} copies` }),
    classes: "Classes",
    newClass: "Nouvelle classe",
  },
  inbox: {
    deleted: (names) => `Déjà supprimé, donc laissé de côté : ${names}.`,
    notStored:
      "Rien n’a été reçu : le stockage du navigateur est plein ou bloqué. Fais de la place, et recolle les liens.",
    foreign: (n, desk) =>
      plural(n, {
        one: `${n} copie est scellée pour le bureau ${desk}.`,
        other: `${n} copies sont scellées pour le bureau ${desk}.`,
      }),
    paste: "Colle les liens rendus, ou toute une discussion",
    none: "Ce texte ne contient aucun lien rendu par un élève.",
    children: (n) => `${n} élèves`,
    taken: (names) => `Reçu : ${names}.`,
    stale: (names) => `Déjà là, ou une copie plus récente l’est : ${names}.`,
    damaged: (line, sender, fault) => `Ligne ${line}${sender && ` (${sender})`} : ${fault}`,
    cut: "il manque la fin du lien.",
    changed: "une partie du lien a été modifiée.",
    newer: "le lien demande un Sinapsis plus récent.",
    askAgain: "Redemande-le.",
    scan: "Caméra",
    scanNote: "Chaque élève choisit « Rendre » et te montre le carré sur son écran.",
    photo: "Photographier le carré",
    unread: "Aucun carré n’est lisible sur cette photo. Essaie de plus près, sans reflet.",
    otherCode: "Ce carré n’est pas un devoir rendu.",
    scanned: (n: number): string =>
      plural(n, { one: `${n} devoir reçu pour l’instant.`, other: `${n} devoirs reçus pour l’instant.` }),
  },
  class: {
    update: "Mettre la classe à jour",
    added: (n) => plural(n, { one: `${n} nouvel élève.`, other: `${n} nouveaux élèves.` }),
    renamed: (names) => `Changent de nom : ${names}.`,
    missing: (names) => `Absents de cette liste : ${names}.`,
    add: "Ajouter à la classe",
    pupils: (n) => plural(n, { one: `${n} élève`, other: `${n} élèves` }),
    already: (n) =>
      plural(n, {
        one: `${n} nom était déjà dans la classe. Pour un homonyme, ajoute un nom ou une initiale.`,
        other: `${n} noms étaient déjà dans la classe.`,
      }),
    printCards: "Imprimer les cartes",
    namesakes: (name) =>
      `Plusieurs élèves s’appellent ${name}. Choisis-en un et ajoute un nom ou une initiale.`,
    cardsNote:
      "L’élève qui ouvre sa carte rend son travail à son nom, sur tout appareil. Choisis un nom pour en envoyer une seule.",
    cardNote: "La carte de cet élève. Ne l’envoie qu’à lui, pas à la classe.",
    onCard: "Scanne ce code une fois sur chaque appareil où tu fais tes devoirs. Il n’est que pour toi.",
    changePupil: "Renommer, réunir ou retirer",
    removePupil: "Retirer de la classe",
    untitled: "Classe",
    title: "Nom de la classe",
    example: "CM2",
    remove: "Supprimer cette classe",
    tabs: {
      season: "Saison",
      weeks: "Semaines",
      class: "Élèves",
      server: "Serveur",
    },
    export: "Exporter cette classe",
    replaceCard: "Remplacer une carte perdue",
    confirmReplace: (name: string): string =>
      `Faire une nouvelle carte pour ${name} ? L’ancienne n’ouvre plus rien, pas plus que les appareils entrés sous son nom. Son travail est conservé.`,
  },
  set: {
    untitled: "Série de problèmes",
    tabs: { puzzles: "Problèmes", link: "Lien", results: "Résultats" },
    example: "Semaine 3 : les impasses",
    count: (n) =>
      n === 0 ? "Pas encore de problème" : plural(n, { one: `${n} problème`, other: `${n} problèmes` }),
    own: "Mon problème",
    elsewhere: "Absent de cet appareil",
    absent:
      "Un problème de cette série n’est pas sur cet appareil. Ouvre ici le lien de la série, puis choisis « Tout voir » et « La donner à ma classe ».",
    give: "Obtenir le lien",
    remove: "Supprimer cette série",
    tasks: (n: number): string => plural(n, { one: `${n} tâche`, other: `${n} tâches` }),
  },
  picker: {
    title: "Ajouter des problèmes",
    sources: {
      collection: "Collection",
      ids: "Par code",
      studies: "Mes études",
      tasks: "Tâches",
    },
    count: "Combien",
    ids: "Codes des problèmes",
    idsNote: "Le code d’un problème figure dans son lien et sur sa fiche.",
    study: "Étude",
    studyNote: "Chaque position de l’étude dont le gain est prouvé devient un problème.",
    noStudies: "Tu n’as pas encore d’étude. Crée tes problèmes sous Pour les enseignants, dans Mes études.",
    added: (n) => plural(n, { one: `${n} problème ajouté.`, other: `${n} problèmes ajoutés.` }),
    already: "Un problème ne figure qu’une fois dans une série.",
    noMore: "Il n’y en a plus de ce genre.",
    notWins: (n) =>
      plural(n, {
        one: `${n} position sans gain prouvé a été laissée de côté.`,
        other: `${n} positions sans gain prouvé ont été laissées de côté.`,
      }),
    task: "Un chapitre ou une victoire",
    taskAdded: "Tâche ajoutée.",
  },
  link: {
    noKey:
      "Le stockage du navigateur est plein ou bloqué, et ne peut pas garder la clé qui ouvre les copies. Aucun lien n’a été créé.",
    empty: "Ajoute d’abord des problèmes.",
    note: "Envoie le lien à la classe, ou projette le code. Si tu modifies la série, donne son nouveau lien : les élèves gardent ce qu’ils ont fait.",
    worksheet: "Imprimer une fiche",
    tryIt: "La voir comme un élève",
    again: "La redonner",
    againNote:
      "Cela crée un double, avec son propre lien et un tableau vide, pour une autre classe ou une autre semaine.",
    copied: "Voici le double. La première série garde ses résultats.",
    give: "Donner à la classe",
    given: "La classe l’a sur son premier écran, et les résultats arrivent tout seuls.",
    takeBack: "La retirer de leurs écrans",
    aids: "Indices et solutions",
    off: "Non",
    on: "Autorisés",
  },
  results: {
    unknown: (name) => `Qui est « ${name} » ?`,
    unknownNote: "Dis-le une fois, ce sera retenu.",
    class: "Classe",
    noClass: "Aucune",
    addClass: "Ajoute une classe pour voir qui n’a rien rendu",
    empty: "Personne n’a encore rendu son travail.",
    handedIn: (n, total) => `Copies rendues : ${n} sur ${total}.`,
    missing: (names) => `En attente : ${names}.`,
    hardest: (number) => `Le plus difficile : le problème ${number}`,
    struggled: (n) =>
      plural(n, {
        one: `${n} élève ne l’a pas trouvé du premier coup.`,
        other: `${n} élèves ne l’ont pas trouvé du premier coup.`,
      }),
    puzzle: (number) => `Problème ${number}`,
    name: "Nom",
    total: "Total",
    date: "Rendu le",
    solved: "Résolus",
    mistakes: "Erreurs",
    hints: "Indices",
    solvedBy: "Résolu par",
    notHandedIn: "Non rendu",
    unlisted: "hors de la classe",
  },
  child: {
    who: "Qui est-ce ?",
    nobody: "Personne de cette classe",
    nobodyElse: "Personne d’autre dans ce tableau",
    from: (name, date) => `Rendu sous le nom « ${name} » : ${date}`,
    wrong: (move) => `Premier mauvais coup : ${move}.`,
    remove: "Supprimer cette copie",
    handInOf: (name) => `la copie rendue par ${name}`,
  },
  mistake: {
    made: (number, n, total) =>
      `Problème ${number} : ${n} sur ${total} ${plural(n, { one: "a", other: "ont" })} joué ainsi`,
    none: (number) => `Problème ${number} : aucune erreur`,
    next: "Mauvais coup suivant",
  },
  season: {
    empty: "Chaque semaine donnée aura ici sa colonne, et chaque tournoi son résultat.",
    noPupils: "Cette classe n’a pas encore d’élèves.",
    key: "Chaque semaine montre ce qui est juste du premier coup. « – » : non rendu ; « … » : en cours. La flèche compare les dernières semaines d’un élève aux premières, par rapport à la classe.",
    trend: "Tendance",
    trends: {
      rising: "En progrès",
      steady: "Stable",
      falling: "En baisse",
    },
    weakest: "Thème le plus faible",
    tournaments: "Tournois",
    place: (number: number, total: number): string => `nº ${number} sur ${total}`,
    soFar: "provisoire",
    needHelp: "Qui a besoin d’aide",
    nobody: "Personne, pour l’instant.",
    concerns: {
      missing: "N’a rien rendu dernièrement.",
      low: "A moins de la moitié des devoirs juste du premier coup.",
      falling: "Perd du terrain sur la classe.",
    },
    shortlist: "Candidats au championnat",
    shortlistNote:
      "Devoirs et tournois comptent autant. Les devoirs se font sans surveillance : laisse les premiers se départager en jouant.",
    homeworkShare: (share: string): string => `Devoirs : ${share}`,
    rightFirstTime: "Juste du premier coup",
    right: (n: number, total: number): string => `${n} sur ${total} du premier coup`,
    missed: (names: string): string => `Manqué : ${names}.`,
    undone: (names: string): string => `Pas fait : ${names}.`,
    unknown: (n: number): string =>
      plural(n, { one: `Indique à qui est ${n} devoir.`, other: `Indique à qui sont ${n} devoirs.` }),
    tournament: "Tournoi",
  },
  weeks: {
    plan: "Préparer les semaines",
    about: "Donne la date du championnat, et reçois une séance et des devoirs pour chaque semaine d’ici là.",
    date: "Date du championnat",
    wrongDate: (n: number): string =>
      `Choisis une date à partir d’aujourd’hui. Une saison dure ${n} semaines au plus.`,
    title: (number: number, topic: string): string => `Semaine ${number} : ${topic}`,
    contents: "La séance, ses diapositives et sa fiche",
    give: "Donner ces devoirs",
    given: "Devoirs donnés : voir les résultats",
    change: "Modifier les devoirs",
    minutes: (n: number): string => `${n} min`,
    steps: {
      rules: "Revois les règles, et fais jouer quelques pièces à deux élèves devant tout le monde.",
      review:
        "Projette le problème le plus difficile de la semaine passée, et demande pourquoi l’erreur la plus fréquente perd.",
      slides: "Présente l’idée. Avant chaque diapositive, fais deviner la suite à la classe.",
      worksheet: "Résolvez à deux : l’un propose un coup, l’autre cherche la riposte.",
      warmUp: "Échauffez-vous avec deux problèmes, chacun pour soi et en silence.",
      games:
        "Jouez à deux, en commençant chacun une fois. Qui voit l’idée du jour sur son plateau lève la main.",
      rehearsal: "Répétez le championnat en trois rondes.",
      homework: "Fais résumer l’idée en une phrase par un élève, et donne les devoirs.",
    },
    rules: "Les règles",
    lastResults: "Résultats de la semaine passée",
    slides: "Diapositives",
    worksheet: "Fiche",
    tournament: "Nouveau tournoi",
  },
  server: {
    about:
      "Sur le serveur, les élèves entrent une seule fois. Les devoirs de chaque semaine arrivent sur leurs appareils, et leurs résultats chez toi, sans lien à envoyer.",
    host: "Mettre cette classe sur le serveur",
    keeps:
      "Le serveur garde alors les noms, les devoirs et les résultats, jusqu’à ce que tu retires la classe ou après 180 jours sans usage.",
    problems: {
      offline: "Le serveur ne répond pas. Tes changements sont gardés ici, et partiront dès qu’il répondra.",
      missing:
        "Le serveur n’a pas cette classe : elle a été retirée, elle a expiré, ou le serveur a démarré avec un autre dossier de données. Elle est toujours entière sur cet ordinateur.",
      full: "Cette classe a rempli son espace sur le serveur, ou compte plus de 500 élèves. Les nouveautés restent sur cet ordinateur tant que tu n’as pas supprimé d’anciennes séries ou d’anciens élèves.",
    },
    howToJoin:
      "Un élève entre une seule fois : en scannant sa carte, ou avec un code pour toute la classe tant que l’entrée est ouverte.",
    open: "Ouvrir l’entrée",
    close: "Fermer l’entrée",
    closesItself: "Elle se ferme seule après deux heures. Le code ne montre alors plus aucun nom.",
    joined: (n: number, total: number): string => `Entrés : ${n} sur ${total}`,
    absent: (names: string): string => `Pas encore : ${names}.`,
    byCard: "Par carte",
    byCode: "Par le code",
    undo: "Annuler",
    confirmUndo: (name: string): string =>
      `Ce n’était pas ${name} ? Cet appareil est exclu. Si c’était le seul, ce qu’il a envoyé est retiré.`,
    elsewhere: "Ouvrir ce bureau sur un autre ordinateur",
    privateLink:
      "Ce lien ouvre toutes tes classes sur ce serveur. Garde-le comme un mot de passe, et ne le projette jamais. Il les ramène aussi si ce navigateur efface ses données.",
    showLink: "Afficher le lien privé",
    withdraw: "La retirer du serveur",
    withdrawn:
      "La classe n’est plus sur le serveur. Elle reste sur cet ordinateur, et les progrès de chaque enfant sur ses appareils.",
    deskLink: "Le bureau d’un enseignant",
    deskLinkNote: "Tes classes seront sur cet ordinateur, visibles par quiconque utilise ce navigateur.",
    openDesk: "Ouvrir mon bureau ici",
    unknownDesk:
      "Ce serveur n’a aucune classe pour ce lien. Vérifie qu’il est entier, et que la classe est toujours sur le serveur.",
  },
};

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
    confirm: (title) => `Supprimer « ${title} » et sa liste de noms ? Les copies sont gardées.`,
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
    dropped: "Le problème a été retiré.",
    give: "Obtenir le lien",
    remove: "Supprimer cette série",
    confirm: (title, handIns) => `Supprimer « ${title} »${handIns > 0 ? ", avec toutes ses copies" : ""} ?`,
  },
  picker: {
    title: "Ajouter des problèmes",
    sources: { collection: "Collection", ids: "Par code", studies: "Mes études" },
    count: "Combien",
    ids: "Codes des problèmes",
    idsNote: "Le code d’un problème figure dans son lien et sur sa fiche.",
    study: "Étude",
    studyNote: "Chaque position de l’étude dont le gain est prouvé devient un problème.",
    noStudies: "Tu n’as pas encore d’étude. Crée tes problèmes sous Plus, dans Mes études.",
    added: (n) => plural(n, { one: `${n} problème ajouté.`, other: `${n} problèmes ajoutés.` }),
    already: "Un problème ne figure qu’une fois dans une série.",
    noMore: "Il n’y en a plus de ce genre.",
    notWins: (n) =>
      plural(n, {
        one: `${n} position sans gain prouvé a été laissée de côté.`,
        other: `${n} positions sans gain prouvé ont été laissées de côté.`,
      }),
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
  },
  mistake: {
    made: (number, n, total) =>
      `Problème ${number} : ${n} sur ${total} ${plural(n, { one: "a", other: "ont" })} joué ainsi`,
    none: (number) => `Problème ${number} : aucune erreur`,
    next: "Mauvais coup suivant",
  },
};

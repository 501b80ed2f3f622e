import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const names: typeof en.names = {
  guest: "Sans nom",
  yourName: "Ton nom",
  blank: "Écris un nom avec au moins une lettre ou un chiffre.",
  likeGuest: "C’est ainsi qu’on appelle qui joue sans nom. Choisis-en un autre.",
  sameName: (name) => `${name} joue déjà ici. Est-ce toi ?`,
  thatIsMe: "Oui, c’est moi",
  sameAs: "La même personne que",
  alsoIs: (name) => `Aussi « ${name} »`,
  join: "Les réunir",
  part: "Séparer",
  someoneElse: "Non, je suis quelqu’un d’autre",
};

export const list: typeof en.list = {
  roles: {
    name: "Prénom ou nom",
    surname: "Nom de famille",
    group: "École, famille",
    class: "Classe",
  },
  note: "Un nom par ligne, avec l’école ou la famille entre parenthèses. Ou colle un tableau, ou ouvre son fichier Excel, ODS ou CSV.",
  checkTable:
    "Vérifie les noms. Tu peux changer ce que contient chaque colonne, et cocher ou décocher des lignes. Rien d’autre du tableau n’est gardé.",
  sheet: "Feuille",
  column: (n) => `Colonne ${n}`,
  unused: "Inutilisée",
  leftOut: "Ignorée",
  useNames: "Utiliser ces noms",
  classes: (names) => `Ils vont dans ces classes : ${names}.`,
  noTable: "Aucun tableau de noms n’a pu être lu. Enregistre-le en Excel (.xlsx), ODS ou CSV, et réessaie.",
  tooManyRows: (max) => `Ce tableau a plus de ${max} lignes, et n’a pas été ouvert.`,
  names: "Noms",
  example: "Anna Martin\nHugo Petit\nInès Roux (École du Nord)",
  count: (n) => plural(n, { one: `${n} nom`, other: `${n} noms` }),
  tooMany: (max) =>
    `Une liste compte ${max} noms au plus, et celle-ci en a davantage. Elle n’a pas été prise.`,
  tooLong: (name, max) => `« ${name} » dépasse ${max} lettres. Mets chaque nom sur sa propre ligne.`,
};

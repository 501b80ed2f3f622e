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
  names: "Noms",
  example: "Anna Martin\nHugo Petit\nInès Roux (École du Nord)",
  note: "Un nom par ligne. Tu peux les coller depuis un tableur, ou ouvrir son fichier CSV. L’école ou la famille se met entre parenthèses.",
  read: "Les noms, tels qu’ils ont été lus",
  count: (n) => plural(n, { one: `${n} nom`, other: `${n} noms` }),
  tooMany: (max) =>
    `Une liste compte ${max} noms au plus, et celle-ci en a davantage. Elle n’a pas été prise.`,
  tooLong: (name, max) => `« ${name} » dépasse ${max} lettres. Mets chaque nom sur sa propre ligne.`,
};

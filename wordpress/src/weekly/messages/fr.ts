import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const weekly: typeof en.weekly = {
  locale: "fr",
  title: "Problème de la semaine",
  next: (day) => `Le prochain problème paraîtra le ${day}.`,
  none: "Il n’y a pas de problème à résoudre pour l’instant.",
  name: "Ton nom",
  nameNote: "Il sera publié si tu trouves. Un surnom suffit.",
  send: "Envoyer la réponse",
  notSent: "Elle n’est pas encore partie. Écris ton nom, puis envoie-la.",
  change: "Envoyer le changement",
  sent: (move, name) => `Réponse reçue : ${move}, de ${name}.`,
  unsent: (move, name) => `Ton changement n’est pas encore envoyé. Nous avons ${move}, de ${name}.`,
  withdraw: "Retirer ma réponse",
  withdrawn: "Ta réponse est retirée. Pour qu’elle compte, renvoie-la.",
  notMe: (name) => `Je ne suis pas ${name}`,
  renamed: (name) => `Je suis ${name}, sous un autre nom`,
  somebodyElse: "Je suis quelqu’un d’autre",
  privacy: "Tes données",
  email: "Adresse e-mail (facultatif)",
  emailNote:
    "Elle n’est jamais affichée. Elle sert seulement à demander au club une copie de tes réponses, ou leur effacement. Un cookie te permet de changer ta réponse depuis cet appareil.",
  retry: "Réessayer",
  refusals: {
    closed: "Ta réponse n’a pas compté, car ce problème était déjà clos.",
    "no-move": "Pose d’abord une pièce sur le plateau.",
    "bad-name": "Écris un nom de 40 lettres au plus.",
    "bad-email": "Ce n’est pas une adresse e-mail. Corrige-la ou laisse le champ vide.",
    who: "Un autre nom a déjà répondu sur cet appareil. Qui es-tu ?",
    "too-many": "Trop de réponses sont venues d’ici. Réessaie dans dix minutes.",
    "not-saved": "Le site n’a pas pu enregistrer ta réponse. Réessaie.",
    "no-reply": "Le site n’a pas répondu. Vérifie ta connexion et réessaie.",
  },
  solution: (day) => `La solution du ${day}`,
  archive: "Archives",
  keys: (moves) => `${moves.join(" ou ")} gagne.`,
  ownRight: (move) => `Tu as répondu ${move}. Bravo !`,
  ownWrong: (move) => `Tu as répondu ${move}, qui perd. Essaie ce coup sur le plateau pour voir pourquoi.`,
  found: (count, total) =>
    count === 0
      ? `Personne n’a trouvé.`
      : plural(count, {
          one: `${count} sur ${total} a trouvé :`,
          other: `${count} sur ${total} ont trouvé :`,
        }),
  ladder: (month) => `Classement : ${month}`,
  month: "Mois",
  columns: ["Rang", "Nom", "Résolus"],
  emptyLadder: "Personne n’a de point ce mois-ci.",
};

import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const queue: typeof en.queue = {
  introduction:
    "Programme ici tes problèmes, et place une seule fois le bloc « Sinapsis: Problème de la semaine » sur une page. Chaque problème s’ouvre à sa première date, et sa solution paraît à la seconde.",
  add: "Ajouter des problèmes",
  firstOpens: "Le premier s’ouvre le",
  found: "Choisis pour toi",
  grade: "Difficulté",
  weeks: "Semaines",
  foundNote: "Chacun a un seul coup gagnant, et aucun ne revient deux fois.",
  find: "Chercher et programmer",
  own: "Les tiens",
  source: "Lien, étude ou coups",
  ownNote:
    "Colle un problème ou toute une série du site Sinapsis. Tes commentaires paraissent avec la solution.",
  queueOwn: "Vérifier et programmer",
  working: (number, total) => `Résolution de ${number} sur ${total}…`,
  added: (count, day) =>
    plural(count, {
      one: `Un problème programmé pour le ${day}`,
      other: `${count} problèmes programmés à partir du ${day}`,
    }),
  nothingNew: "Tu les as déjà tous. Choisis une autre difficulté ou colle un autre problème.",
  isOver:
    "Cette partie est terminée. Dans l’éditeur, marque d’un point d’exclamation le coup à trouver, puis recolle le lien.",
  known: "Ce problème est déjà programmé ou publié.",
  tooMany: (limit) => `Ajoute au plus ${limit} problèmes à la fois.`,
  queue: "Programmés",
  emptyQueue: "Aucun problème n’est ouvert ni en attente.",
  past: (count) => `Problèmes passés (${count})`,
  more: "En voir plus",
  open: "En cours",
  untitled: "Sans titre",
  earlier: "Avancer",
  postpone: "Sauter une semaine",
  remove: "Retirer",
  removeAll: "Retirer de toutes les semaines",
  removeProblem: "Retirer le problème",
  removed: "Le problème est retiré.",
  saved: "Enregistré.",
  undo: "Annuler",
  solution: "Solution",
  dates: "Dates",
  opens: "S’ouvre le",
  reveals: "Solution le",
  save: "Enregistrer",
  answers: "Réponses",
  noAnswers: "Personne n’a répondu.",
  right: (move) => `${move}, juste`,
  wrong: (move) => `${move}, faux`,
  countsAs: (name) => `compte pour ${name}`,
  join: (name) => `Même personne que ${name}`,
  separate: "Une autre personne",
  removeAnswer: (name) => `Retirer la réponse de ${name}`,
  answerRemoved: (name) => `La réponse de ${name} est retirée.`,
  allRemoved: (name) => `${name} : toutes ses réponses sont retirées.`,
  refusals: {
    gone: "Ce problème a été supprimé. Recharge la page.",
    "bad-dates": "La solution doit paraître après le jour où le problème s’ouvre.",
    "not-saved": "Cela n’a pas pu se faire.",
  },
};

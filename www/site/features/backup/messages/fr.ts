import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const backup: typeof en.backup = {
  title: "Sauvegarde",
  note: "Les parties, les études, les classes et la progression sont gardées dans ce navigateur. Un fichier suffit pour tout emporter ailleurs.",
  import: "Importer",
  "not-stored":
    "Le stockage du navigateur est plein ou bloqué : la sauvegarde n’a pas été importée. Rien n’a changé.",
  notRead:
    "Le stockage du navigateur n’a pas pu être lu : aucune sauvegarde n’a été faite. Recharge la page et réessaie.",
  removed: (gone) => `Ce qui a été supprimé là-bas l’est aussi ici : ${gone}.`,
  deletedHere: (gone) => `Dans la sauvegarde, mais supprimé ici depuis : ${gone}.`,
  mayBeErased: "Tout ceci n’est que dans ce navigateur, qui peut l’effacer après une semaine sans visite.",
  restMayBeErased:
    "Les classes qui sont sur le serveur y sont aussi gardées. Le reste n’est que dans ce navigateur, qui peut l’effacer après une semaine sans visite.",
  neverCopied: "Aucune sauvegarde pour l’instant.",
  copiedAt: (date) => `Dernière copie : ${date}.`,
  keepFile: "Tenir un fichier à jour automatiquement",
  stopKeeping: "Ne plus mettre le fichier à jour",
  kept: (name) => `« ${name} » est mis à jour pendant que tu travailles.`,
  paused: (name) => `« ${name} » n’est plus mis à jour. Fais une sauvegarde pour reprendre.`,
  "not-a-backup": "Ce n’est pas une sauvegarde de Sinapsis, ou elle est abîmée. Rien n’a changé.",
  newer:
    "Cette sauvegarde vient d’une version plus récente de Sinapsis. Mets celle-ci à jour pour l’importer. Rien n’a changé.",
  imported: (added) => `La sauvegarde a été importée. Elle a ajouté ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} joueur`, other: `${names.length} joueurs` })} (${names.join(", ")})`,
  counts: {
    pupil: (n) => plural(n, { one: `${n} élève`, other: `${n} élèves` }),
    game: (n) => plural(n, { one: `${n} partie`, other: `${n} parties` }),
    puzzle: (n) => plural(n, { one: `${n} problème résolu`, other: `${n} problèmes résolus` }),
    study: (n) => plural(n, { one: `${n} étude`, other: `${n} études` }),
    class: (n) => plural(n, { one: `${n} classe`, other: `${n} classes` }),
    set: (n) => plural(n, { one: `${n} série`, other: `${n} séries` }),
    handin: (n) => plural(n, { one: `${n} copie`, other: `${n} copies` }),
    tournament: (n) => plural(n, { one: `${n} tournoi`, other: `${n} tournois` }),
  },
  others: "quelques réglages ou progrès",
  nothingNew: "La sauvegarde ne contient rien qui ne soit déjà ici.",
  setAside: "Des données illisibles ont été mises de côté.",
  saveCopy: "Faire une sauvegarde",
};

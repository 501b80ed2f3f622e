import { pluralIn } from "../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const backup: typeof en.backup = {
  title: "Sauvegarde",
  note: "Les parties, les études, les classes et la progression ne sont gardées que dans ce navigateur. Un fichier suffit pour tout emporter ailleurs.",
  export: "Exporter",
  import: "Importer",
  unkept: "La sauvegarde est ouverte, mais ce navigateur ne peut pas tout garder. Conserve le fichier.",
  "not-a-backup": "Ce n’est pas une sauvegarde de Sinapsis, ou elle est abîmée. Rien n’a changé.",
  newer:
    "Cette sauvegarde vient d’une version plus récente de Sinapsis. Mets celle-ci à jour pour l’importer. Rien n’a changé.",
  imported: (added) => `La sauvegarde a été importée. Elle a ajouté ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} joueur`, other: `${names.length} joueurs` })} (${names.join(", ")})`,
  games: (n) => plural(n, { one: `${n} partie`, other: `${n} parties` }),
  puzzles: (n) => plural(n, { one: `${n} problème résolu`, other: `${n} problèmes résolus` }),
  studies: (n) => plural(n, { one: `${n} étude`, other: `${n} études` }),
  classes: (n) => plural(n, { one: `${n} classe`, other: `${n} classes` }),
  sets: (n) => plural(n, { one: `${n} série`, other: `${n} séries` }),
  handIns: (n) => plural(n, { one: `${n} copie`, other: `${n} copies` }),
  tournaments: (n) => plural(n, { one: `${n} tournoi`, other: `${n} tournois` }),
  others: "quelques réglages ou progrès",
  nothingNew: "La sauvegarde ne contient rien qui ne soit déjà ici.",
  setAside: "Des données illisibles ont été mises de côté.",
  mayBeErased:
    "Ce navigateur peut effacer tes parties et ta progression si tu restes quelques jours sans venir.",
  saveCopy: "Faire une sauvegarde",
};

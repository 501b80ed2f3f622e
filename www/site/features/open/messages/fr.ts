import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const open: typeof en.open = {
  title: "Ouvrir une partie",
  description: "Une partie ou une étude, depuis un texte, un lien ou un fichier.",
  label: "Colle une partie ou un lien",
  rules: "Si le texte ne nomme pas le jeu",
  submit: "Ouvrir",
  note: "Les fichiers texte et CSV conviennent, et tu peux les déposer n’importe où sur la page.",
  oneFile: "Dépose un seul fichier à la fois.",
  loneCell: (cell) => `« ${cell} » est seul dans une colonne de ce tableau. Qu’est-ce que c’est ?`,
  asMove: "Un coup",
  asRemark: "Une remarque",
  damaged: "Ce lien est abîmé",
  before: (tiles) =>
    plural(tiles, { one: "Ouvrir le coup précédent", other: `Ouvrir les ${tiles} coups précédents` }),
  back: "Revenir à ma partie",
  empty: "Cela ne contient aucun coup : il n’y a pas de partie à ouvrir.",
  severalLinks: "Le texte contient des liens vers plusieurs parties. La première a été ouverte.",
  newer: "Ce lien demande une version plus récente",
};

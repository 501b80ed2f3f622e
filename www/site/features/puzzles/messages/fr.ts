import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const puzzles: typeof en.puzzles = {
  title: "Problèmes",
  one: "Problème",
  daily: "Le problème du jour",
  solve: "Résoudre",
  solved: "Résolu",
  streak: (days) => plural(days, { one: `Réussi ${days} jour.`, other: `Réussi ${days} jours de suite.` }),
  grades: ["Très facile", "Facile", "Moyen", "Difficile", "Très difficile"],
  count: (solved, all) => `${solved} sur ${all}`,
  next: "Suivant",
  another: "Un autre problème",
  noStreak: "Résous-le chaque jour, et compte tes jours de suite.",
  solvedWithHelp: "Résolu avec de l’aide",
  allSolved: "Tous résolus",
  gradeDone: (grade) => `Bravo ! Tu as résolu tous les problèmes de difficulté ${grade}.`,
  finish: "Terminé",
  again: "Nouvel essai",
  themes: "Thèmes",
  themesNote: "Travaille une idée à la fois.",
  weakest: "Le plus dur pour toi, pour l’instant. Un peu d’entraînement t’aidera !",
  mistakes: "Dans mes parties",
  mistakesNote: "Retrouve les victoires qui t’ont échappé.",
  reviewing: "Nous regardons tes parties…",
  noGames:
    "Termine une partie : si une victoire t’échappe, elle deviendra ici un problème. Pour une partie à deux, indique qui tu étais dans Mes parties.",
  noMistakes: "Nous n’avons trouvé aucune victoire manquée dans tes dernières parties.",
  mistakesFound: "Tu pouvais gagner dans chacune de ces positions. Vois-tu comment ?",
  mistakesDone: "Bravo ! Tu les as toutes trouvées.",
  practise: (theme) => `Travailler le thème : ${theme}`,
  advice: (theme) => `Un bon thème à travailler : ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Un problème qui t’a résisté revient. Tu réessaies ?",
      other: `${n} problèmes qui t’ont résisté reviennent. Tu réessaies ?`,
    }),
  winIn: (plies) =>
    plies === null
      ? "Trouve comment gagner"
      : plural(plies, { one: `Gagne avec ${plies} pièce`, other: `Gagne en ${plies} pièces` }),
};

export const set: typeof en.set = {
  untitled: "Une série de problèmes",
  begun: (n, total) => `Faits : ${n} sur ${total}`,
};

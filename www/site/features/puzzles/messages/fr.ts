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
  stream: "Des problèmes pour toi",
  streamNote: "Faciles au début, ils grandissent avec toi.",
  begin: "Commencer",
  goOn: "Continuer",
  rating: "Cote",
  solvedSoFar: (n) => `Déjà résolus : ${n}.`,
  comesBack: "Celui-ci reviendra dans deux jours.",
  nextDue: "Ensuite, un qui t’a résisté.",
  nextWin: (plies) =>
    plural(plies, {
      one: `Ensuite, un gain avec ${plies} pièce.`,
      other: `Ensuite, un gain en ${plies} pièces.`,
    }),
  nextOfTheme: (theme) => `Ensuite, encore « ${theme} ».`,
  count: (solved, all) => `${solved} sur ${all}`,
  next: "Suivant",
  another: "Un autre problème",
  noStreak: "Résous-le chaque jour, et compte tes jours de suite.",
  solvedWithHelp: "Résolu avec de l’aide",
  allSolved: "Tous résolus",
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
  noMistakes: "Dans tes dernières parties, aucune victoire à ta portée ne t’a échappé.",
  mistakesFound: "Tu pouvais gagner dans chacune de ces positions. Vois-tu comment ?",
  mistakesDone: "Bravo ! Tu les as toutes trouvées.",
  practise: (theme) => `Travailler le thème : ${theme}`,
  advice: (theme) => `Un bon thème à travailler : ${theme}.`,
  due: (n) =>
    plural(n, {
      one: "Un problème qui t’a résisté revient. Tu réessaies ?",
      other: `${n} problèmes qui t’ont résisté reviennent. Tu réessaies ?`,
    }),
  winIn: (plies) => plural(plies, { one: `Gagne avec ${plies} pièce`, other: `Gagne en ${plies} pièces` }),
};

export const set: typeof en.set = {
  untitled: "Une série de problèmes",
  begun: (n, total) => `Faits : ${n} sur ${total}`,
};

export const sprint: typeof en.sprint = {
  title: "Contre la montre",
  note: "Combien en résous-tu en trois minutes ?",
  rules:
    "Résous-en le plus possible en trois minutes. Ils sont de plus en plus durs, et la troisième erreur arrête tout. Ta cote ne change pas.",
  start: "Lancer le chrono",
  again: "Recommencer",
  stop: "Arrêter",
  timeLeft: "Temps restant",
  hurry: (seconds) => `Plus que ${seconds} secondes.`,
  score: (n) => plural(n, { one: `${n} problème résolu`, other: `${n} problèmes résolus` }),
  misses: (n, most) => `Erreurs : ${n} sur ${most}`,
  best: (n) => `Ton record : ${n}`,
  noBest: "Pas encore de record",
  newBest: "Nouveau record !",
  missed: "Tu l’as manqué. Essaie sans chrono.",
};

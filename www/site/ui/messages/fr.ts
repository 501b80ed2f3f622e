import type * as en from "./en";

export const labels: typeof en.labels = {
  add: "Ajouter",
  save: "Enregistrer",
  rename: "Changer le nom",
  delete: "Supprimer",
  remove: "Retirer",
  restore: "Récupérer",
  removed: (name) => `Retiré : ${name}.`,
  labelled: (label, value) => `${label} : ${value}`,
  collided: "Ceci a été modifié à deux endroits. Que faut-il garder ?",
  moveUp: "Monter",
  moveDown: "Descendre",
  showMore: "Voir plus",
  openFile: "Ouvrir un fichier",
  print: "Imprimer",
  whatToPrint: "Quoi imprimer",
  exportCsv: "Exporter en CSV",
  exportExcel: "Exporter vers Excel",
  title: "Titre",
  grade: "Difficulté",
  theme: "Thème",
  anyTheme: "Tous",
  editCopy: "Modifier une copie",
  writeNotes: "Écrire des notes",
  untitledStudy: "Étude sans titre",
  offline: "hors ligne",
};

export const appearance: typeof en.appearance = {
  ownName: "Français",
  language: "Langue",
  theme: "Apparence",
  themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
  sound: "Son",
  sounds: { off: "Coupé", on: "Activé" },
};

export const coachEntry: typeof en.coachEntry = {
  title: "Pour les enseignants",
  description: "Devoirs, classes et tournois.",
};

export const tournamentsEntry: typeof en.tournamentsEntry = {
  title: "Tournois",
  description: "Appariements, classement et diplômes.",
};

export const liveEntry: typeof en.liveEntry = {
  title: "En direct",
  description: "Joue avec quelqu’un qui est sur un autre appareil.",
};

export const shareTitle: typeof en.shareTitle = "Partager";

export const themeNames: typeof en.themeNames = {
  "two-hands": "Deux mains",
  counting: "Compter les pièces",
  "dead-end": "Les impasses",
  forcing: "Coups forcés",
  "run-out": "Épuiser les pièces",
  "last-tile": "La dernière pièce",
};

export const outcomes: typeof en.outcomes = {
  clean: "Du premier coup",
  helped: "Avec erreurs ou indices",
  watched: "Solution regardée",
  failed: "Non résolu",
  untried: "Pas essayé",
};

export const clock: typeof en.clock = {
  label: "Pendule",
  none: "Aucune",
  untimed: "Chacun réfléchit aussi longtemps qu’il veut.",
  timed: (seconds) => `Pour chaque joueur, et ${seconds} secondes de plus à chaque pièce.`,
};

export const fileRefusals: typeof en.fileRefusals = {
  notText: (name) =>
    `« ${name} » n’est pas un fichier texte lisible. Enregistre-le en texte ou en CSV, en UTF-8, et réessaie.`,
  tooLarge: (name, megabytes) => `« ${name} » dépasse la limite de ${megabytes} Mo. Rien n’a changé.`,
};

export const tasks: typeof en.tasks = {
  topics: {
    opening: "L’ouverture",
    regions: "Les régions",
    colours: "Compter les couleurs",
    "fighting-on": "Ne rien lâcher",
  },
  chapter: (name) => `Chapitre : ${name}`,
  win: (level) => `Bats le niveau ${level}`,
};

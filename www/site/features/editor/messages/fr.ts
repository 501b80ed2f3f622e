import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

const tiles = (n: number): string => plural(n, { one: `${n} pièce`, other: `${n} pièces` });

export const editor: typeof en.editor = {
  title: "Éditeur d’études",
  studies: "Mes études",
  newStudy: "Commencer une nouvelle étude",
  unknown:
    "Cette étude n’est pas sur cet appareil. Elle a peut-être été supprimée, ou écrite dans un autre navigateur.",
  unreadable: "Cette étude ne peut pas être ouverte. Voici son texte, pour que rien ne soit perdu.",
  saved: "Enregistrée sur cet appareil",
  unsaved: "Pas encore enregistrée",
  tooLong: "Rien n’a changé : l’étude serait trop longue. Commences-en une autre.",
  redo: "Rétablir",
  stop: "Arrêter",
  toolbar: "Outils",
  tools: {
    moves: "Coups",
    comment: "Note",
    draw: "Flèches",
    setup: "Position",
    details: "Infos",
    set: "Série",
  },
  feedback: {
    undone: "Le dernier changement est annulé.",
    redone: "Le changement est rétabli.",
    promoted: "Cette variante est montée d’un rang.",
    deleted: "Le coup et les suivants sont effacés. Annuler les fait revenir.",
    "study-removed": "L’étude est retirée de la série. Annuler la fait revenir.",
    "other-tab": "Les changements d’un autre onglet sont maintenant ici aussi.",
    found: "Voici un problème. Sa solution est dans Coups.",
    "found-and-added": "Voici un problème. Il est ajouté à la série, après ton travail.",
    "none-found": "Aucun problème de ce genre. Essaie une autre durée, un autre thème ou un autre jeu.",
  },
  moves: {
    empty: "Joue sur le plateau. Pour ajouter une variante, recule et joue un autre coup.",
    promote: "Ligne principale",
    remove: "Effacer le coup",
    annotate: "Annoter",
    annotated: (mistakes) =>
      mistakes === 0
        ? "Le coup gagnant a son explication. Modifie-la dans Note."
        : `${plural(mistakes, { one: `${mistakes} erreur marquée et expliquée`, other: `${mistakes} erreurs marquées et expliquées` })}. Modifie le texte dans Note.`,
    nothingNew: "Chaque erreur a déjà ses notes.",
    unproven: "Aucune erreur trouvée, mais le début de la partie est trop long à résoudre.",
    wins: (move) => `${move} gagne.`,
    loses: (move) => `${move} laisse échapper la victoire.`,
  },
  comment: {
    onStart: "Note sur la position de départ",
    onMove: (move) => `Note sur ${move}`,
    marks: "Juger le coup",
  },
  draw: {
    colour: "Couleur",
    first: "Choisis deux cases pour une flèche, ou deux fois la même pour un cercle.",
    second: (cell) => `Depuis ${cell} : choisis où finit la flèche, ou encore ${cell} pour un cercle.`,
    again: "Refais ce dessin pour l’enlever.",
    none: "Ce que tu dessines reste sur la position affichée.",
    erase: (drawn) => `Enlever : ${drawn}`,
    erased: (drawn) => `Enlevé : ${drawn}`,
  },
  setup: {
    label: "Que préparer",
    tools: { fill: "Boucher", start: "Départ", tiles: "Pièces", rules: "Jeu", find: "Chercher" },
    fill: "Choisis des cases pour les boucher, ou pour les vider à nouveau.",
    start: "Choisis la case de la première pièce. Choisis-la encore pour laisser le choix libre.",
    clear: "Vider la position",
    wins: (name, plies) => `${name} gagne${plies ? ` en ${tiles(plies)}` : ""}`,
    onlyMove: (move) => `Un seul premier coup gagne : ${move}.`,
    maybeOnlyMove: (move) => `${move} gagne, mais n’est peut-être pas le seul.`,
    someMoves: (moves) => `Plusieurs premiers coups gagnent : ${moves}.`,
    manyMoves: "Beaucoup de premiers coups gagnent.",
    noWinningMove: "Tous les premiers coups perdent.",
    unknown: "On ne sait pas qui gagne",
    noShortWin: (plies) => `Il n’y a pas de gain en ${tiles(plies)} ou moins.`,
    openMoves: (count) => `Premiers coups à vérifier : ${count}.`,
    stopped: "La vérification est arrêtée.",
    checkAgain: "Vérifier de nouveau",
    tooDeep: "C’est trop long à résoudre. Bouche d’autres cases.",
    dropped: (n) =>
      plural(n, {
        one: `${n} coup ne va plus ; Annuler le fait revenir.`,
        other: `${n} coups ne vont plus ; Annuler les fait revenir.`,
      }),
  },
  refusals: {
    "start-filled": "Cette case est bouchée. Il faut une case vide pour la première pièce.",
    "off-board": "Cette case est hors du plateau.",
    "two-hands": "Ce jeu a des pièces communes, et non deux mains.",
    length: "Ce jeu est trop court pour un gain aussi long. Choisis-en un plus court.",
    "needs-two-hands": "Ce thème demande un jeu où chaque joueur a ses pièces.",
    "needs-longer-win": "Ce thème demande un gain en 3 pièces ou plus.",
  },
  find: {
    length: "Gain en",
    tiles,
    start: "Trouve-moi un problème",
    board: (game) => `La recherche se fait sur le plateau de ${game}. Choisis-en un autre dans Jeu.`,
    searching: "Recherche d’un problème…",
  },
  details: { Event: "Titre ou tournoi", Date: "Date" },
  set: {
    label: "Études de cette série",
    about: "Les problèmes d’une série se résolvent l’un après l’autre, avec un score à la fin.",
  },
};

import type * as en from "./en";
import { pluralIn } from "./plural";

const plural = pluralIn("fr");

const lines = (n: number): string => plural(n, { one: `${n} trait`, other: `${n} traits` });
const tiles = (n: number): string => plural(n, { one: `${n} pièce`, other: `${n} pièces` });
const either = (counts: number[]): string =>
  [counts.slice(0, -1).join(", "), lines(counts.at(-1) ?? 0)].filter(Boolean).join(" ou ");

export const board: typeof en.board = {
  locale: "fr",
  names: { you: "Toi", computer: "Ordinateur", rival: "Adversaire", first: "Joueur 1", second: "Joueur 2" },
  turn: {
    you: "À toi de jouer",
    computer: "Il réfléchit…",
    rival: "À ton adversaire",
    first: "Au joueur 1",
    second: "Au joueur 2",
  },
  wins: {
    you: "Tu as gagné !",
    computer: "L’ordinateur gagne",
    rival: "L’adversaire gagne",
    first: "Le joueur 1 gagne !",
    second: "Le joueur 2 gagne !",
  },
  played: {
    you: "Tu as joué",
    computer: "L’ordinateur a joué",
    rival: "L’adversaire a joué",
    first: "Le joueur 1 a joué",
    second: "Le joueur 2 a joué",
  },
  leads: {
    you: "Tu as l’avantage.",
    computer: "L’ordinateur a l’avantage.",
    rival: "L’adversaire a l’avantage.",
    first: "Le joueur 1 a l’avantage.",
    second: "Le joueur 2 a l’avantage.",
  },
  named: {
    turn: (name) => `${name} joue`,
    wins: (name) => `${name} gagne !`,
    played: (name) => `${name} a joué`,
    leads: (name) => `${name} a l’avantage.`,
    cannot: (name) => `${name} ne peut`,
  },
  lot: {
    you: "Le sort te désigne : tu commences.",
    computer: "Le sort désigne l’ordinateur : il commence.",
    rival: "Le sort désigne ton adversaire.",
    left: "Le sort désigne la personne de gauche.",
    right: "Le sort désigne la personne de droite.",
    above: "Le sort désigne qui a les pièces du haut.",
    below: "Le sort désigne qui a les pièces du bas.",
  },
  link: {
    seat: { first: "Tu es le joueur 1.", second: "Tu es le joueur 2." },
    unsent: "Envoie maintenant ton coup à ton adversaire.",
    invite: "Envoie le lien à ton adversaire : c’est son tour.",
    awaited: "Le coup de ton adversaire arrivera par un lien.",
  },
  prompt: {
    first: "Choisis une case pour la première pièce.",
    aim: (cell) =>
      `Choisis maintenant la case visée depuis ${cell}. Pour déplacer la pièce, choisis encore ${cell}.`,
    stuck: (cell) => `Depuis ${cell}, aucune pièce ne peut viser de case. Choisis-en une autre.`,
    point: (cell) => `Choisis la case que ta pièce visera depuis ${cell}.`,
  },
  tap: {
    filled: (cell) => `${cell} est bouchée. Choisis une case vide.`,
    over: "La partie est finie.",
    wait: "Un instant : ce n’est pas encore ton tour.",
    replay: "Utilise les boutons pour parcourir la partie.",
    origin: (cell) => `Ta pièce va ici, en ${cell}. Choisis la case qu’elle visera.`,
    occupied: (cell) => `Il y a déjà une pièce en ${cell}. Vise une case vide.`,
    notInLine: (from, to) => `Depuis ${from}, ${to} n’est pas à 1, 2 ou 3 pas en ligne droite.`,
    noTileLeft: (cell, n) => `Pour atteindre ${cell}, il faut une pièce à ${lines(n)}, et tu n’en as plus.`,
  },
  end: {
    cannot: {
      you: "Tu ne peux",
      computer: "L’ordinateur ne peut",
      rival: "L’adversaire ne peut",
      first: "Le joueur 1 ne peut",
      second: "Le joueur 2 ne peut",
    },
    stuck: (cannot, cell, cause) => `${cannot} pas jouer en ${cell} : ${cause}.`,
    noFreeCell: "aucune case vide à viser",
    noSuitableTile: (counts) => `plus de pièce à ${either(counts)}`,
  },
  hint: {
    looking: "Recherche d’un indice…",
    win: (plies) =>
      `Tu peux gagner${plies ? ` en ${tiles(plies)}` : ""} ! Redemande pour savoir quelle pièce jouer.`,
    loss: "Face à un jeu parfait, c’est perdu. Redemande pour voir la meilleure défense.",
    unknown: "Trop tôt pour savoir qui gagne. Redemande pour voir un bon coup.",
    length: (n) => `Joue une pièce à ${lines(n)}. Redemande pour voir le coup.`,
    move: {
      win: (move) => `${move} gagne.`,
      loss: (move) => `${move} est la meilleure défense.`,
      unknown: (move) => `${move} semble bon, mais ce n’est pas prouvé.`,
    },
  },
  analysis: {
    working: "Calcul de tous les coups…",
    tally: (wins, losses, open) =>
      `Gagnants : ${wins}. Perdants : ${losses}.${open ? ` Inconnus : ${open}.` : ""}`,
    key: "Le drapeau compte les pièces jusqu’à la fin.",
    mark: { win: "gagne", loss: "perd", unknown: "résultat inconnu" },
    within: (plies) => `en ${tiles(plies)}`,
  },
  puzzle: {
    find: "Trouve le gain",
    checking: "Vérification de la position…",
    task: (plies) =>
      plies === 1
        ? "Tu peux gagner dès cette pièce."
        : plies
          ? `Tu peux gagner en ${tiles(plies)}, celles de l’adversaire comprises.`
          : "D’ici, tu peux gagner.",
    where: "Quelle case vises-tu ?",
    good: "Bien joué !",
    goOn: (plies) => (plies ? `Gagne maintenant en ${tiles(plies)}.` : "Continue."),
    loses: (move) => `${move} perd`,
    refuted: (plies) =>
      `Tu perds${plies ? ` en ${tiles(plies)}` : ""}. Reprends ton coup, ou demande pourquoi.`,
    solved: "Résolu !",
    solution: "La solution",
    watch: "Regarde comment gagner.",
    copied: "Tu as d’abord vu la solution. Réessaie sans aide un autre jour.",
    unjudged: "Ton coup n’a pas pu être vérifié à temps : il gagne peut-être, ou non.",
    grade: (grade) => `Difficulté ${grade} sur 5`,
  },
  answer: {
    given: (move) => `Ta réponse : ${move}`,
    open: "Tu peux encore la changer.",
    date: (day) => `La solution paraîtra le ${day}.`,
    missing: "Pose une pièce sur le plateau pour répondre.",
  },
  set: {
    progress: (n, total) => `Problème ${n} sur ${total}`,
    score: (solved, total) => `Résolus : ${solved} sur ${total}`,
    cost: (mistakes, hints) => `Erreurs : ${mistakes}. Indices : ${hints}.`,
  },
  why: {
    wins: (move) => `Pourquoi ${move} gagne`,
    loses: (move) => `Pourquoi ${move} perd`,
    choose: "Choisis un coup, et vois pourquoi il gagne ou perd.",
    working: "Calcul en cours…",
    unknown: "Cette position est trop longue à résoudre.",
    subject: {
      you: "tu",
      computer: "l’ordinateur",
      rival: "l’adversaire",
      first: "le joueur 1",
      second: "le joueur 2",
    },
    answer: (who, isYou, to) => `La réponse : ${who} vise${isYou ? "s" : ""} ${to}.`,
    next: (who, isYou, to) => `Alors ${who} vise${isYou ? "s" : ""} ${to}.`,
    forced: (who, isYou, from, to) => `Depuis ${from}, ${who} ne peu${isYou ? "x" : "t"} viser que ${to}.`,
    lacks: (who, isYou, cell, counts) =>
      `Depuis ${cell}, il faut une pièce à ${either(counts)}, et ${who} n’en a${isYou ? "s" : ""} plus.`,
    deadEnd: (who, isYou, cell) =>
      `${cell} est une impasse : ${who} n’attein${isYou ? "s" : "t"} aucune case vide.`,
    choice: (who, isYou, cell, n) =>
      `Depuis ${cell}, ${who} a${isYou ? "s" : ""} ${n} coups, et ${n === 2 ? "les deux" : "tous"} perdent.`,
    ifPoints: (who, isYou, cell) => `Si ${who} vise${isYou ? "s" : ""} ${cell}`,
    ifAt: (cell) => `Si c’est ${cell}`,
    reply: (condition, who, isYou, cell, isLast) =>
      `${condition}, ${who} vise${isYou ? "s" : ""} ${cell}${isLast ? ` et gagne${isYou ? "s" : ""}` : ""}.`,
    endings: (who, isYou, ways) =>
      `À la fin, ${who} ${isYou ? "te retrouves" : "se retrouve"} toujours ${ways.join(" ou ")}.`,
    atDeadEnd: (cells) => `dans une impasse (${cells.join(", ")})`,
    without: (counts) => `sans pièce à ${either(counts)}`,
    tooLarge: "Il y a trop de fins pour toutes les voir.",
    length: (plies) => `Si personne ne se trompe, il reste ${tiles(plies)} à jouer.`,
    runsOut: (who, isYou, counts) =>
      `À ce moment, ${who} n’a${isYou ? "s" : ""} plus de pièce à ${either(counts)}.`,
    tryIt: "Essaie sur le plateau.",
    tried: (n, total) => `Essayés : ${n} sur ${total}.`,
    seen: (n, total) => `Fins vues : ${n} sur ${total}.`,
    done: "Aucune défense ne tient",
    badges: {
      tried: "déjà essayée",
      forced: "seul coup possible",
      "dead-end": "on ne pourra plus jouer ici",
    },
  },
  study: {
    colours: { green: "vert", red: "rouge", yellow: "jaune", blue: "bleu" },
    arrow: (colour, from, to) => `Flèche en ${colour} de ${from} à ${to}.`,
    circle: (colour, cell) => `Cercle ${colour} en ${cell}.`,
    comment: "Commentaire",
    glyphs: {
      "!": "Un bon coup.",
      "!!": "Un coup brillant.",
      "?": "Une erreur.",
      "??": "Une grosse erreur.",
      "!?": "Un coup intéressant.",
      "?!": "Un coup douteux.",
    },
  },
  replay: {
    variation: "Variante",
    explore: "Parcours la partie, ou essaie un coup sur le plateau.",
    start: "Le début",
    tile: (shown, length) => `Pièce ${shown} sur ${length}`,
    moves: "Coups",
    moreMoves: "Autres coups",
    slider: "Pièces sur le plateau",
    keys: "Gauche et droite parcourent la partie. Haut et bas parcourent les cases.",
  },
  review: {
    working: "Examen de la partie…",
    flawless: "Personne n’a laissé filer la victoire.",
    unproven: "Aucune erreur trouvée. La partie grise est trop longue à résoudre.",
    mistakes: (n) =>
      plural(n, {
        one: "Un coup a laissé filer la victoire.",
        other: `${n} coups ont laissé filer la victoire.`,
      }),
    keyMoment: (move, name) => `${move} ${name} : un moment clé`,
    titles: {
      "missed-win": "Un gain manqué",
      hard: "Difficile à voir",
      deep: "Impossible à voir",
      "hard-move": "Bien vu !",
      "kept-win": "Bien joué !",
      careless: "Un coup trop rapide",
      opening: "L’ouverture",
      "spent-last": "Jouée trop tôt",
      "made-to-spend": "Coup forcé",
      "rival-took-last": "C’était la dernière",
      forced: "Plus le choix",
      "dead-end": "Une impasse",
    },
    missedWin: (played, plies) =>
      `${played}, mais on pouvait gagner ${plies === 1 ? "avec cette pièce même" : `en ${tiles(plies)}`}.`,
    hardWin: (played, better, plies) =>
      `${played}, qui perd. ${better} aurait gagné${plies ? ` en ${tiles(plies)}` : ""}.`,
    deepWin: (played, better, plies) =>
      `${played}. ${better} gagne ${plies ? `en ${tiles(plies)}` : "à la longue"}, mais personne ne pouvait le voir.`,
    hardMove: (played, moves, plies) =>
      `${played}, le seul des ${moves} coups qui gagne, à ${tiles(plies)} de la fin.`,
    keptWin: (played) => `${played}, et dès lors la victoire n’a plus filé.`,
    careless: (played, safer) => `${played}, qui perd dès la pièce suivante. ${safer} était plus sûr.`,
    opening: (played) => `${played}, qui cède l’avantage. L’ouverture a une règle simple.`,
    lastTile: (played, n, who, isYou) =>
      `${played} avec la dernière pièce à ${lines(n)}. À la fin, ${who} en avai${isYou ? "s" : "t"} besoin.`,
    forced: (played, who, isYou) =>
      `${played}, le seul coup, et dès lors ${who} n’a${isYou ? "s" : ""} plus eu le choix.`,
  },
  board: {
    filled: "bouchée",
    label: (columns, rows) => `Plateau de ${columns} colonnes et ${rows} rangées`,
    empty: "vide",
    origin: "la prochaine pièce va ici",
    stuck: "aucune pièce ne peut être posée ici",
    tile: (n) => (n ? `pièce ${n}` : "pièce"),
    setUpTile: "pièce de départ",
    pointing: (n, direction, cell) => `${lines(n)} ${direction}, vise ${cell}`,
    target: (n, direction) => `jouable : ${lines(n)} ${direction}`,
    targets: (from, cells) => `Depuis ${from}, tu peux viser ${cells}.`,
    suggested: "conseillée",
    star: "étoile",
    directions: { up: "vers le haut", down: "vers le bas", left: "vers la gauche", right: "vers la droite" },
    pile: "Pièces restantes",
    count: (count, n) => `${count} de ${lines(n)}`,
  },
  actions: {
    undo: "Annuler",
    hint: "Indice",
    analysis: "Analyse",
    newGame: "Autre partie",
    playAgain: "Rejouer",
    previousGame: "Partie d’avant",
    review: "Revoir",
    takeBack: "Reprendre",
    restart: "Refaire",
    solution: "Solution",
    showWhy: "Pourquoi ?",
    betterMove: "Bon coup",
    playedMove: "Coup joué",
    otherMove: "Autre coup",
    nextDefence: "Autre défense",
    toGame: "Retour à la partie",
    skip: "Passer",
    nextPuzzle: "Suivant",
    tryAgain: "Réessayer",
    openChapter: "Voir la leçon",
    back: "Retour",
    toStart: "Première position",
    previous: "Pièce précédente",
    autoplay: "Lecture",
    pause: "Pause",
    next: "Pièce suivante",
    toEnd: "Dernière position",
  },
  level: (n) => `Niveau ${n.toLocaleString("fr")}`,
  twoPlayers: "À deux",
  levels: [
    ["Poussin", "Il débute et n’anticipe presque pas."],
    ["Lapin", "Il voit les gains faciles, mais tombe dans les pièges."],
    ["Chat", "Il réfléchit quelques pièces à l’avance."],
    ["Renard", "Il prévoit bien et te tend des pièges."],
    ["Hibou", "Il voit loin et se trompe rarement."],
    ["Oracle", "Il joue parfaitement à Sinapsis et à Faísca."],
  ],
  settings: {
    title: "Réglages",
    done: "Terminé",
    cancel: "Annuler",
    opponent: "Adversaire",
    friend: "Une autre personne",
    where: "Où l’on joue",
    oneScreen: "Sur cet écran",
    byLink: "Par lien",
    friendNote: {
      human: "Deux personnes jouent à tour de rôle sur cet écran.",
      link: "Chacun joue sur son appareil et envoie chaque coup par un lien.",
    },
    game: "Jeu",
    custom: "Sur mesure",
    columns: "Colonnes",
    rows: "Rangées",
    supply: "Pièces",
    shared: "Communes",
    each: "Par joueur",
    lines,
    noTiles: "Il faut des pièces pour jouer. Ajoutes-en au moins une.",
    noTileFits:
      "Une pièce à 3 traits ne tient pas sur un si petit plateau. Ajoute des pièces plus courtes, une rangée ou une colonne.",
    starts: "Qui commence",
    sides: { lot: "Au sort", first: "Toi", second: "L’adversaire" },
    agreed: "On décide",
    restarts: "Changer de jeu ou de premier joueur lance une nouvelle partie.",
  },
  rules: {
    title: "Comment jouer",
    close: "Fermer",
    place:
      "À tour de rôle, chacun pose une pièce en forme de flèche. La première va sur n’importe quelle case.",
    point:
      "Une pièce vise à 1, 2 ou 3 cases, selon son nombre de traits. La suivante doit être posée sur cette case.",
    jump: "Elle peut viser par-dessus d’autres pièces, mais toujours une case vide du plateau.",
    lose: "Qui ne peut plus poser de pièce, faute de case vide ou de la bonne pièce, a perdu.",
    numbers:
      "Les traits disent à quelle distance la pièce vise. Le petit numéro indique seulement l’ordre des coups.",
    supply: (shared, [one, two, three]) =>
      `${shared ? "Les pièces sont communes" : "Chaque joueur a ses pièces"} : ${one} à un trait, ${two} à deux et ${three} à trois.`,
    credit:
      "Pierre Berloquin a inventé Sinapsis en 1976. Faísca est la variante de Joseph Kisenwether, Synapse-Ice (2005).",
  },
  legend: {
    title: "Ce que signifient les marques",
    origin: "La prochaine pièce va ici.",
    target: "Tu peux viser ici, avec une pièce qui a ces traits.",
    outOfReach: "La case est vide, mais il ne reste plus la bonne pièce.",
    stuck: "Aucune pièce ne peut être posée ici.",
    medal: "Ton adversaire est bloqué ici : tu as gagné.",
    goal: "La case que la leçon te demande de viser.",
    setUp: "Une pièce déjà posée au début du problème.",
    filled: "Une case hors jeu.",
    win: "Viser ici gagne.",
    loss: "Viser ici perd si l’adversaire ne se trompe pas.",
    unknown: "L’ordinateur ne sait pas encore.",
    length: "Le drapeau compte les pièces jusqu’à la fin.",
    forced: "Le seul coup possible.",
    tried: "Une réponse que tu as déjà essayée.",
    line: "Un coup à venir, à la couleur de qui le joue.",
    drawing: "Un dessin de l’auteur, qui accompagne le texte.",
    review: "En revoyant une partie, le cercle montre la pièce dont on parle, et la flèche un meilleur coup.",
  },
  loading: "Mise en place du plateau…",
  errors: {
    at: (place, cause) => `${place} : ${cause}`,
    attribute: (name) => `attribut ${name}`,
    puzzle: (n) => `problème ${n}`,
    move: (n) => `coup ${n}`,
    line: (n) => `ligne ${n}`,
    quote: (text) => `« ${text} »`,
    allowed: (values) => `cette valeur n’est pas admise. Utilise ${values}.`,
    wrongCell: (cell) => `la pièce doit être posée en ${cell}.`,
    noTileLeft: (n) => `il ne reste aucune pièce à ${lines(n)}.`,
    twoHands: "dans ce jeu, les pièces sont communes. Indique une seule réserve, comme 2-1-1.",
    unproven: "cette position est trop longue pour prouver le gain, et ne peut donc pas servir de problème.",
    brokenTag:
      "la balise est coupée ici. Dans la vue HTML de ton éditeur, écris-la sur une ligne, avec des guillemets droits.",
    noBreakSpace:
      "une espace insécable (␣) précède un attribut. Dans la vue HTML de ton éditeur, tape une espace ordinaire à cet endroit.",
    other: "une erreur est survenue. Recharge la page.",
    badLink:
      "ce lien est coupé ou modifié, ou vient d’une version plus récente. Copie-le de nouveau en entier.",
    datedSet:
      "une date vaut pour un seul problème, et ceci est une série. Donne à chaque problème son plateau.",
    causes: {
      "unknown-rules":
        "ces règles n’existent pas. Utilise classic, faisca ou par exemple 5x5-each-4-4-4, avec 3 à 6 cases de côté, 15 pièces au plus de chaque sorte et une pièce qui tienne.",
      unreadable: "ce n’est pas un coup. Écris les cases dans l’ordre, comme b2 b3 d3.",
      incomplete:
        "le coup ne dit pas quelle case la pièce vise, ou une parenthèse ou une accolade reste ouverte.",
      ambiguous:
        "cela peut se lire de deux façons. Donne une seule partie, écris les directions en entier et intitule Commentaire la colonne des remarques.",
      "too-long":
        "le texte dépasse la limite : 64 Kio pour une partie, et 1 Mio, 1000 études ou 64 variantes imbriquées pour les études.",
      "bad-setup": "la position se contredit. Compare les balises Filled, Start et Tiles au plateau.",
      "bad-option": "cette valeur ne peut pas servir ici.",
      "unknown-puzzle": "ce problème n’existe pas. Il y a des problèmes pour classic et faisca.",
      "not-a-win": "le joueur au trait ne peut pas gagner cette position : ce n’est donc pas un problème.",
      "game-over": "la partie était déjà finie.",
      "off-board": "c’est en dehors du plateau.",
      "not-in-line": "cette case n’est pas à 1, 2 ou 3 pas en ligne droite.",
      occupied: "cette case n’est pas vide.",
      "link-no-board":
        "ce lien ne contient ni partie, ni étude, ni problème. Utilise Partager sur ce que tu veux montrer.",
      "no-wasm":
        "ce jeu a besoin de WebAssembly, qui est bloqué ici. Si ce site est le tien, ajoute 'wasm-unsafe-eval' à script-src dans sa Content-Security-Policy.",
    },
  },
};

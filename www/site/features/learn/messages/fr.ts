import type * as en from "./en";

export const learn: typeof en.learn = {
  title: "Apprendre",
  lessons: [
    {
      title: "Pose une pièce",
      task: "La première pièce va où tu veux. Choisis l’étoile, en b2, puis un cercle.",
      done: "Ta pièce vise une case. Ton adversaire doit jouer juste là.",
    },
    {
      title: "Vise l’étoile",
      task: "Ta pièce va sur la case encadrée. Choisis l’étoile, en d2.",
      done: "Pour faire deux pas, il faut une pièce à deux traits.",
    },
    {
      title: "Saute par-dessus",
      task: "Les pièces sur le chemin ne gênent pas. Vise l’étoile, en d2.",
      done: "Trois traits, trois pas, par-dessus les autres pièces.",
    },
    {
      title: "Plus de place",
      task: "Vise une case dont la rangée et la colonne sont pleines.",
      done: "Ton adversaire n’a aucune case vide à viser : tu gagnes.",
    },
    {
      title: "Plus de pièce",
      task: "Il n’y a plus de pièce à un trait. Envoie l’adversaire là où il en faudrait une.",
      done: "Il lui faut une pièce à un trait et il n’y en a plus : tu gagnes.",
    },
    {
      title: "Prévois la suite",
      task: "Ne laisse qu’une réponse à ton adversaire. Puis gagne.",
      done: "Tu l’as vu venir. C’est ainsi qu’on gagne une partie.",
    },
  ],
  onePile: {
    title: "Une seule réserve",
    task: "La réserve est commune. Prive ton adversaire de la dernière pièce à un trait.",
    done: "Tu as pris la dernière pièce qui convenait. Tu peux jouer une partie !",
  },
  twoHands: {
    title: "Deux mains",
    task: "À Faísca, chacun a ses pièces. Vise une case où seule une des tiennes irait.",
    done: "Tu as la pièce qu’il faut, mais pas ton adversaire. Tu peux jouer une partie !",
  },
  missed: "Cette pièce vise ailleurs. Cherche l’étoile.",
  passed: "Bravo !",
  next: "Suivant",
  finish: "À toi de jouer",
  done: "terminée",
  allChapters: "Tous les chapitres",
};

export const course: typeof en.course = {
  chapters: {
    "two-hands": {
      slides: ({ key, lines }) => [
        `À Faísca, chacun a sa main de pièces. Regarde les deux : il te reste des pièces à ${lines}, mais pas à ton adversaire.`,
        `Vise ${key}. De là, seule une pièce à ${lines} atteint une case vide.`,
        "Gagné ! Toi, tu pourrais jouer là, mais ton adversaire ne peut pas prendre tes pièces.",
      ],
      first: "Gagne avec cette pièce. Que manque-t-il dans la main de ton adversaire ?",
      later: "Cherche une sorte de pièce que tu as, et pas ton adversaire.",
      rule: () => "Pour savoir ce que peut faire ton adversaire, regarde sa main, pas la tienne.",
    },
    counting: {
      slides: ({ key, reply, last, other, lines }) => [
        `Compte les pièces avant de jouer. Ici, ton adversaire n’a plus aucune pièce à ${lines}.`,
        `Vise ${key}. De là à ${other}, il faut une pièce à ${lines} : ton adversaire ne peut donc viser que ${reply}.`,
        `Maintenant, vise ${last}. Là, il lui faut encore une pièce à ${lines}.`,
        "Gagné ! Une case vide ne sert à rien sans la pièce qui l’atteint.",
      ],
      first: "Gagne avec cette pièce. Compte d’abord : quelles pièces sont épuisées, ou presque ?",
      later: "Compte : quelles pièces vont manquer à ton adversaire ?",
      rule: () =>
        "Compte les réponses pour lesquelles ton adversaire a une pièce. Laisses-en le moins possible.",
    },
    "dead-end": {
      slides: ({ key, reply, last }) => [
        `Regarde ${last}. Sa seule sortie est ${reply}. Quand cette case sera prise, ${last} sera une impasse.`,
        `Vise ${key}. De là, ton adversaire ne peut viser que ${reply}.`,
        `Ta pièce remplit ${reply}. Maintenant, vise l’impasse, ${last}.`,
        "Gagné ! Mais attention : une impasse piège tous ceux qu’on y envoie, même toi.",
      ],
      first: "Gagne avec cette pièce. Trouve la case sans sortie.",
      later: "Cherche une case qui va perdre sa dernière sortie.",
      rule: () => "Repère les impasses. Envoies-y ton adversaire, et ne le laisse jamais t’y envoyer.",
    },
    forcing: {
      slides: ({ key, reply, last, other }) => [
        `Si tu vises ${other}, ton adversaire a le choix entre plusieurs réponses. Difficile de toutes les prévoir.`,
        `Si tu vises ${key}, il n’y a qu’une réponse : ${reply}. C’est un coup forcé.`,
        `Tu connaissais la réponse, alors tu as pu prévoir ta pièce suivante. Vise ${last}.`,
        "Gagné ! Forcer la réponse ne gagne pas toujours : vérifie ce qui vient après.",
      ],
      first: "Ton adversaire n’avait qu’une réponse, et l’a jouée. Gagne avec cette pièce.",
      later: "Ne laisse qu’une réponse à ton adversaire.",
      rule: () =>
        "Si tu ne peux pas gagner tout de suite, regarde d’abord les coups qui ne laissent qu’une réponse.",
    },
    "run-out": {
      slides: ({ key, reply, last, lines }) => [
        `Ton adversaire ne peut plus jouer qu’une pièce à ${lines}. Tu peux l’obliger à s’en servir.`,
        `Vise ${key}. La seule réponse est ${reply}, et elle demande justement cette pièce.`,
        `La voilà partie. Vise ${last}, où il faudrait une pièce à ${lines}.`,
        "Gagné ! Fais d’abord jouer une pièce à ton adversaire, puis envoie-le là où elle lui manque.",
      ],
      first: "Ton adversaire vient de jouer la dernière pièce d’une sorte. Gagne avec cette pièce.",
      later: "Fais-lui jouer la dernière pièce d’une sorte.",
      rule: () =>
        "Si tu ne peux pas gagner tout de suite, fais jouer à ton adversaire la dernière pièce d’une sorte.",
    },
    "last-tile": {
      slides: ({ key, reply, last, other, lines }) => [
        `Il ne te reste qu’une pièce à ${lines}. Si tu la joues maintenant pour viser ${other}, tu perds.`,
        `Garde-la et vise ${key}. Ton adversaire ne peut viser que ${reply}.`,
        `C’est le moment ! Seule ta pièce à ${lines} atteint ${last}.`,
        "Gagné ! Tu as gardé ta dernière pièce jusqu’au moment où il te la fallait.",
      ],
      first: "Tu as gardé ta dernière pièce d’une sorte. Maintenant, gagne avec elle.",
      later: "Garde pour plus tard ta dernière pièce d’une sorte.",
      rule: () => "Garde ta dernière pièce de chaque sorte jusqu’à ce qu’il te la faille.",
    },
    opening: {
      slides: ({ rules }) =>
        rules === "classic"
          ? [
              "À Sinapsis, qui commence peut toujours gagner. Mais la première pièce doit être bien choisie.",
              "Commence avec 1 trait ou 3 traits. Sur n’importe quelle case, tu peux encore gagner.",
              "Si tu commences au bord avec 2 traits, tu laisses filer la victoire.",
              "Si ton adversaire commence ainsi, réponds aussi avec 2 traits. C’est alors toi qui peux gagner.",
            ]
          : [
              "À Faísca, qui joue en second peut toujours gagner. Mais une étourderie peut tout gâcher.",
              "Ici, on gagne avec une pièce à 3 traits, et on perd avec toutes les plus courtes.",
              "Au début, le mieux est souvent de jouer 3 traits. Garde tes pièces courtes pour plus tard.",
            ],
      first: "Une partie peut finir avec beaucoup de cases vides. Gagne avec cette pièce.",
      later: "Choisis un coup qui te permet encore de gagner. Quelle pièce convient ici ?",
      rule: (rules) =>
        rules === "classic"
          ? "Commence avec 1 ou 3 traits. Si ton adversaire commence au bord avec 2 traits, réponds avec 2."
          : "Joue tôt tes pièces à 3 traits, et garde les courtes.",
    },
    regions: {
      slides: ({ key, other, last }) => [
        "Les cases vides forment deux régions : aucune pièce restante ne mène de l’une à l’autre. Compte chacune.",
        `Cette région a deux cases. Si tu vises ${other}, ton adversaire t’envoie sur la dernière, et tu perds.`,
        `Celle-ci en a trois : la sienne, la tienne, et encore la sienne. Vise ${key}.`,
        `Il reste une case dans la région. Vise ${last}.`,
        "Gagné ! Une région ne se remplit pas toujours : compte, mais vérifie aussi les coups.",
      ],
      later: "Compte les cases de chaque région, et choisis-en une impaire.",
      rule: () =>
        "Quand les cases vides se séparent en régions, envoie ton adversaire dans une région au nombre de cases impair.",
    },
    colours: {
      slides: ({ key, other, last }) => [
        "Pense à un échiquier : les cases entourées sont d’une couleur. Avec 1 ou 3 traits on en change, avec 2 non.",
        `Il y a plus de cases entourées que de cases nues. Si tu vises ${other}, une case nue, tu perds.`,
        `Joue la dernière pièce à 2 traits vers ${key}. Ton adversaire devra viser les rares cases nues, et toi les autres.`,
        `Il te reste une case entourée : vise ${last}.`,
        "Gagné ! Il lui faut une case nue, et aucune n’est à sa portée.",
      ],
      later: "Les cases entourées sont d’une couleur. Laquelle domine ?",
      rule: () => "Quand les pièces à 2 traits s’épuisent, vise la couleur qui a le plus de cases vides.",
    },
    "fighting-on": {
      slides: ({ key, other, reply, lines }) => [
        "Tu as commencé, et ici un adversaire parfait te battrait. Mais les gens se trompent, si tu leur en laisses l’occasion.",
        `Si tu vises ${other}, ton adversaire n’a qu’une réponse et ne peut pas se tromper.`,
        `Tu as surtout des pièces à ${lines}. Joues-en une et laisse beaucoup de réponses : vise ${key}.`,
        "Ton adversaire doit choisir, et chaque case entourée lui coûte la victoire.",
        `Ton adversaire a visé ${reply}. Maintenant, c’est toi qui peux gagner !`,
      ],
      later: "Ton adversaire vient de se tromper.",
      rule: () =>
        "Joue la sorte de pièce que tu as le plus. Si tu es en train de perdre, laisse aussi beaucoup de réponses.",
    },
  },
  tutorial: "Comment jouer",
  idea: "L’idée",
  exercise: (n) => `Exercice ${n}`,
  count: (done, total) => `${done} sur ${total}`,
  next: "Suivant",
  tryIt: "Essaie",
  goOn: "Utilise le bouton en bas",
  kept: "Tu peux encore gagner. Continue la partie, ou choisis Suivant.",
  remember: "À retenir",
  chapterDone: "Chapitre terminé !",
  courseDone: "Tu as fini le cours !",
  nextChapter: (name) => `La suite : ${name}`,
  finishExercises: "Finis les exercices",
  advanced: "Pour aller plus loin",
  trap: {
    task: "Tu es en train de perdre : tends un piège. Joue la pièce que tu as le plus, et laisse beaucoup de réponses.",
    missed: "Tu facilites la tâche à ton adversaire. Essaie autre chose.",
    passed: "Joli piège !",
    done: "Chaque réponse entourée te donnerait la victoire.",
  },
  finish: {
    title: "Conclus la partie",
    stage: (n) => `Étape ${n}`,
    task: "D’ici, tu peux battre l’Oracle. Fais-le sans erreur ni indice.",
    passed: "Tu as battu l’Oracle !",
    earlier: "L’étape suivante commence plus tôt.",
    whole: "Et depuis le tout début. Essaie maintenant sans que personne vérifie tes coups.",
    helped: "Tu as réussi avec de l’aide. Gagne sans aide pour passer cette étape.",
    again: "Réessayer",
    play: "Défie l’Oracle",
  },
  practiseWeakest: (name) => `Entraîne-toi : ${name}`,
  weakestNote: "C’est là que tu as fait le plus d’erreurs.",
  practise: "S’entraîner",
  practiseNote: "D’autres problèmes sur cette idée",
};

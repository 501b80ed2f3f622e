import type { Translations } from "../site";

const en = {
  title: "Learn",
  lessons: [
    {
      title: "Place a tile",
      task: "The first tile may go anywhere. Choose the star, on b2, and then a ring.",
      done: "Your tile points at a cell. Your rival must play right there.",
    },
    {
      title: "Point at the star",
      task: "Your tile goes in the framed cell. Choose the star, on d2.",
      done: "Two steps away takes a tile with two lines.",
    },
    {
      title: "Jump over tiles",
      task: "Tiles in the way do not matter. Point at the star, on d2.",
      done: "Three lines, three steps, right over the other tiles.",
    },
    {
      title: "Leave no room",
      task: "Point at a cell whose row and column are full.",
      done: "Your rival has no empty cell to point at, so you win.",
    },
    {
      title: "Leave no tile",
      task: "No tile with one line is left. Send your rival where only those would do.",
      done: "Your rival needs a tile with one line and has none, so you win.",
    },
    {
      title: "Look ahead",
      task: "Leave your rival just one answer. Then win.",
      done: "You saw it coming. That is how games are won.",
    },
    {
      title: "Two hands",
      task: "In Faísca you each have your own tiles. Point where only one of yours would fit.",
      done: "You have a tile that would fit, but your rival does not. Now you are ready to play!",
    },
  ],
  missed: "That tile points somewhere else. Try for the star.",
  passed: "Well done!",
  next: "Next",
  finish: "Play a game",
  done: "done",
  allChapters: "All chapters",
};

const es: typeof en = {
  title: "Aprender",
  lessons: [
    {
      title: "Pon una ficha",
      task: "La primera ficha va donde quieras. Elige la estrella, en b2, y luego un círculo.",
      done: "Tu ficha apunta a una casilla. Tu rival tiene que jugar justo ahí.",
    },
    {
      title: "Apunta a la estrella",
      task: "Tu ficha va en la casilla marcada. Elige la estrella, en d2.",
      done: "Para dar dos pasos hace falta una ficha de dos líneas.",
    },
    {
      title: "Salta por encima",
      task: "Las fichas de en medio no estorban. Apunta a la estrella, en d2.",
      done: "Tres líneas, tres pasos, por encima de las otras fichas.",
    },
    {
      title: "Déjale sin sitio",
      task: "Apunta a una casilla con la fila y la columna llenas.",
      done: "Tu rival no tiene casilla vacía a la que apuntar, así que ganas.",
    },
    {
      title: "Déjale sin fichas",
      task: "No quedan fichas de una línea. Manda a tu rival adonde solo sirvan esas.",
      done: "Tu rival necesita una ficha de una línea y no hay, así que ganas.",
    },
    {
      title: "Piensa lo que viene",
      task: "Deja a tu rival una sola respuesta. Después, gana.",
      done: "Lo has visto venir. Así se ganan las partidas.",
    },
    {
      title: "Dos manos",
      task: "En Faísca cada uno tiene sus fichas. Apunta adonde solo sirva una de las tuyas.",
      done: "Tú tienes una ficha que sirve, pero tu rival no. ¡Ya puedes jugar una partida!",
    },
  ],
  missed: "Esa ficha apunta a otro sitio. Busca la estrella.",
  passed: "¡Muy bien!",
  next: "Seguir",
  finish: "A jugar",
  done: "hecha",
  allChapters: "Todos los capítulos",
};

const pt: typeof en = {
  title: "Aprender",
  lessons: [
    {
      title: "Põe uma peça",
      task: "A primeira peça vai para onde quiseres. Escolhe a estrela, em b2, e depois um círculo.",
      done: "A tua peça aponta para uma casa. O teu rival tem de jogar aí mesmo.",
    },
    {
      title: "Aponta para a estrela",
      task: "A tua peça fica na casa marcada. Escolhe a estrela, em d2.",
      done: "Para dar dois passos é precisa uma peça de duas linhas.",
    },
    {
      title: "Salta por cima",
      task: "As peças pelo caminho não atrapalham. Aponta para a estrela, em d2.",
      done: "Três linhas, três passos, por cima das outras peças.",
    },
    {
      title: "Deixa-o sem espaço",
      task: "Aponta para uma casa com a fila e a coluna cheias.",
      done: "O teu rival não tem casa vazia para onde apontar, por isso ganhas.",
    },
    {
      title: "Deixa-o sem peças",
      task: "Já não há peças de uma linha. Manda o teu rival para onde só essas servem.",
      done: "O teu rival precisa de uma peça de uma linha e não há, por isso ganhas.",
    },
    {
      title: "Pensa mais à frente",
      task: "Deixa ao teu rival uma só resposta. Depois, ganha.",
      done: "Viste o que aí vinha. É assim que se ganham partidas.",
    },
    {
      title: "Duas mãos",
      task: "No Faísca cada um tem as suas peças. Aponta para onde só sirva uma das tuas.",
      done: "Tu tens uma peça que serve, mas o teu rival não. Já podes jogar uma partida!",
    },
  ],
  missed: "Essa peça aponta para outro sítio. Procura a estrela.",
  passed: "Muito bem!",
  next: "Seguinte",
  finish: "Vamos jogar",
  done: "feita",
  allChapters: "Todos os capítulos",
};

const fr: typeof en = {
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
    {
      title: "Deux mains",
      task: "À Faísca, chacun a ses pièces. Vise une case où seule une des tiennes irait.",
      done: "Tu as la pièce qu’il faut, mais pas ton adversaire. Tu peux jouer une partie !",
    },
  ],
  missed: "Cette pièce vise ailleurs. Cherche l’étoile.",
  passed: "Bravo !",
  next: "Suivant",
  finish: "À toi de jouer",
  done: "terminée",
  allChapters: "Tous les chapitres",
};

export const LEARN_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

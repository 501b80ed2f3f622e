import type { Translations } from "../site";

const en = {
  title: "For clubs",
  description: "Put the game on your site or on a USB stick.",
  mode: "What to show",
  modes: { play: "Game", puzzle: "Puzzle", replay: "Replay", diagram: "Diagram" },
  side: "The visitor plays",
  sides: { next: "The next tile", lot: "By lot", first: "First", second: "Second" },
  position: "Moves to start from (optional)",
  playOut: "Play them out on the board",
  useThis: "Use this position",
  hide: "Hide",
  likePage: "Like the page",
  colour: "Colours",
  colours: { accent: "Accent", first: "Player 1", second: "Player 2", board: "Frame", cell: "Cells" },
  resetColours: "Use the usual colours",
  preview: "Preview",
  tag: "The tag",
  tagNote: "Paste these two lines into your page’s HTML.",
  local:
    "These addresses work on this computer only. Upload sinapsis.js to your site, and write its address in src.",
  frame: "The iframe",
  frameNote:
    "For an editor that removes scripts. An iframe cannot see the page around it, so choose its language and theme here.",
  offline:
    "This copy has no script to hand out. Download sinapsis.js from the site that it came from, and upload it beside your page.",
  downloads: "Downloads",
  files: {
    "sinapsis.js": "The script, to serve from your own site.",
    "sinapsis.html": "The whole game in one file, with no need of a network.",
  },
  aids: { targets: "Targets", undo: "Undo", hints: "Hints", settings: "Settings", numbers: "Numbers" },
  daily: "With no moves, the board shows the daily puzzle.",
  noDaily: "Only Sinapsis and Faísca have a daily puzzle. Give the moves of your own.",
  needsMoves: "A replay needs some moves.",
  noCode: "There is no code yet.",
  mendMoves: "Correct the moves first.",
  mendRules: "Correct the board and its tiles first.",
  downloadFailed: (name: string): string =>
    `${name} could not be downloaded. Check the connection and try again.`,
};

const es: typeof en = {
  title: "Para clubes",
  description: "Lleva el juego a tu web o a una memoria USB.",
  mode: "Qué mostrar",
  modes: { play: "Juego", puzzle: "Problema", replay: "Repetición", diagram: "Diagrama" },
  side: "El visitante juega",
  sides: { next: "La ficha siguiente", lot: "Por sorteo", first: "Primero", second: "Segundo" },
  position: "Jugadas iniciales (opcional)",
  playOut: "Ponerlas en el tablero",
  useThis: "Usar esta posición",
  hide: "Ocultar",
  likePage: "Como la página",
  colour: "Colores",
  colours: { accent: "Resalte", first: "Jugador 1", second: "Jugador 2", board: "Marco", cell: "Casillas" },
  resetColours: "Usar los colores de siempre",
  preview: "Vista previa",
  tag: "La etiqueta",
  tagNote: "Pega estas dos líneas en el HTML de tu página.",
  local:
    "Estas direcciones solo sirven en este ordenador. Sube sinapsis.js a tu web y pon su dirección en src.",
  frame: "El iframe",
  frameNote:
    "Para editores que quitan los scripts. Un iframe no ve la página que lo rodea, así que elige aquí su idioma y su tema.",
  offline:
    "Esta copia no incluye el script. Descarga sinapsis.js del sitio de donde la sacaste y súbelo junto a tu página.",
  downloads: "Descargas",
  files: {
    "sinapsis.js": "El script, para servirlo desde tu propia web.",
    "sinapsis.html": "Todo el juego en un archivo, sin necesidad de red.",
  },
  aids: { targets: "Destinos", undo: "Deshacer", hints: "Pistas", settings: "Ajustes", numbers: "Números" },
  daily: "Sin jugadas, el tablero muestra el problema del día.",
  noDaily: "Solo Sinapsis y Faísca tienen problema diario. Escribe las jugadas del tuyo.",
  needsMoves: "Para ver una partida hacen falta sus jugadas.",
  noCode: "Aún no hay código.",
  mendMoves: "Corrige antes las jugadas.",
  mendRules: "Corrige antes el tablero y sus fichas.",
  downloadFailed: (name) => `No se ha podido descargar ${name}. Comprueba la conexión y prueba otra vez.`,
};

const pt: typeof en = {
  title: "Para clubes",
  description: "Põe o jogo no teu site ou numa pen USB.",
  mode: "O que mostrar",
  modes: { play: "Jogo", puzzle: "Desafio", replay: "Repetição", diagram: "Diagrama" },
  side: "O visitante joga",
  sides: { next: "A peça seguinte", lot: "Por sorteio", first: "Em primeiro", second: "Em segundo" },
  position: "Jogadas iniciais (opcional)",
  playOut: "Jogá-las no tabuleiro",
  useThis: "Usar esta posição",
  hide: "Esconder",
  likePage: "Como a página",
  colour: "Cores",
  colours: { accent: "Realce", first: "Jogador 1", second: "Jogador 2", board: "Moldura", cell: "Casas" },
  resetColours: "Usar as cores de sempre",
  preview: "Pré-visualização",
  tag: "A etiqueta",
  tagNote: "Cola estas duas linhas no HTML da tua página.",
  local:
    "Estes endereços só funcionam neste computador. Envia o sinapsis.js para o teu site e escreve o endereço dele em src.",
  frame: "O iframe",
  frameNote:
    "Para editores que retiram os scripts. Um iframe não vê a página à volta, por isso escolhe aqui o idioma e o tema.",
  offline:
    "Esta cópia não inclui o script. Transfere o sinapsis.js do site de onde ela veio e põe-no junto da tua página.",
  downloads: "Transferências",
  files: {
    "sinapsis.js": "O script, para o servires do teu próprio site.",
    "sinapsis.html": "O jogo todo num só ficheiro, sem precisar de rede.",
  },
  aids: { targets: "Alvos", undo: "Desfazer", hints: "Dicas", settings: "Definições", numbers: "Números" },
  daily: "Sem jogadas, o tabuleiro mostra o desafio do dia.",
  noDaily: "Só o Sinapsis e o Faísca têm desafio diário. Escreve as jogadas do teu.",
  needsMoves: "Para rever um jogo são precisas as jogadas.",
  noCode: "Ainda não há código.",
  mendMoves: "Corrige primeiro as jogadas.",
  mendRules: "Corrige primeiro o tabuleiro e as peças.",
  downloadFailed: (name) =>
    `Não foi possível transferir ${name}. Verifica a ligação à internet e tenta outra vez.`,
};

const fr: typeof en = {
  title: "Pour les clubs",
  description: "Mets le jeu sur ton site ou sur une clé USB.",
  mode: "Quoi afficher",
  modes: { play: "Jeu", puzzle: "Problème", replay: "Partie", diagram: "Diagramme" },
  side: "Le visiteur joue",
  sides: { next: "La pièce suivante", lot: "Au sort", first: "En premier", second: "En second" },
  position: "Coups de départ (facultatif)",
  playOut: "Les jouer sur le plateau",
  useThis: "Garder cette position",
  hide: "Masquer",
  likePage: "Comme la page",
  colour: "Couleurs",
  colours: { accent: "Accent", first: "Joueur 1", second: "Joueur 2", board: "Cadre", cell: "Cases" },
  resetColours: "Reprendre les couleurs habituelles",
  preview: "Aperçu",
  tag: "La balise",
  tagNote: "Colle ces deux lignes dans le HTML de ta page.",
  local:
    "Ces adresses ne marchent que sur cet ordinateur. Dépose sinapsis.js sur ton site et mets son adresse dans src.",
  frame: "L’iframe",
  frameNote:
    "Pour un éditeur qui supprime les scripts. Une iframe ne voit pas la page qui l’entoure : choisis ici sa langue et son thème.",
  offline:
    "Cette copie ne contient pas le script. Télécharge sinapsis.js sur le site d’où elle vient, et dépose-le à côté de ta page.",
  downloads: "Téléchargements",
  files: {
    "sinapsis.js": "Le script, à servir depuis ton propre site.",
    "sinapsis.html": "Tout le jeu en un fichier, sans besoin de réseau.",
  },
  aids: { targets: "Cibles", undo: "Annuler", hints: "Indices", settings: "Réglages", numbers: "Numéros" },
  daily: "Sans coups, le plateau montre le problème du jour.",
  noDaily: "Seuls Sinapsis et Faísca ont un problème du jour. Donne les coups du tien.",
  needsMoves: "Pour revoir une partie, il faut ses coups.",
  noCode: "Il n’y a pas encore de code.",
  mendMoves: "Corrige d’abord les coups.",
  mendRules: "Corrige d’abord le plateau et ses pièces.",
  downloadFailed: (name) => `Impossible de télécharger ${name}. Vérifie la connexion et réessaie.`,
};

export const CLUB_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

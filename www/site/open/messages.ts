import type { Translations } from "../site";

const en = {
  title: "Open a game",
  description: "A game or a study, from a text, a link or a file.",
  label: "Paste a game or a link",
  rules: "If the text does not name the game",
  submit: "Open",
  file: "Choose a file",
  note: "Text and CSV files work, and you can drop one anywhere on the page.",
  oneFile: "Drop one file at a time.",
  damaged: "This link is damaged",
  before: (tiles: number): string =>
    tiles === 1 ? "Open the move before it" : `Open the ${tiles} moves before it`,
  back: "Back to my game",
  notText: (name: string): string =>
    `“${name}” is not a text file that can be read. Save it as text or CSV, in UTF-8, and try again.`,
  empty: "That holds no move, so there is no game in it.",
  severalLinks: "The text has links to several games. The first one was opened.",
  tooLarge: (name: string, megabytes: number): string =>
    `“${name}” is larger than the limit of ${megabytes} MB. Nothing has changed.`,
  newer: "This link needs a newer version",
};

const es: typeof en = {
  title: "Abrir una partida",
  description: "Una partida o un estudio, desde un texto, un enlace o un archivo.",
  label: "Pega una partida o un enlace",
  rules: "Si el texto no dice qué juego es",
  submit: "Abrir",
  file: "Elegir un archivo",
  note: "Sirven los archivos de texto y CSV, y puedes soltarlos en cualquier parte de la página.",
  oneFile: "Suelta los archivos de uno en uno.",
  damaged: "Este enlace está dañado",
  before: (tiles) => (tiles === 1 ? "Abrir la jugada anterior" : `Abrir las ${tiles} jugadas anteriores`),
  back: "Volver a mi partida",
  notText: (name) =>
    `«${name}» no es un archivo de texto que se pueda leer. Guárdalo como texto o CSV, en UTF-8, y prueba otra vez.`,
  empty: "Eso no tiene ninguna jugada, así que no hay partida que abrir.",
  severalLinks: "El texto tiene enlaces a varias partidas. Se ha abierto la primera.",
  tooLarge: (name, megabytes) => `«${name}» supera el límite de ${megabytes} MB. No ha cambiado nada.`,
  newer: "Este enlace necesita una versión más nueva",
};

const pt: typeof en = {
  title: "Abrir um jogo",
  description: "Um jogo ou um estudo, a partir de um texto, de uma ligação ou de um ficheiro.",
  label: "Cola um jogo ou uma ligação",
  rules: "Se o texto não disser qual é o jogo",
  submit: "Abrir",
  file: "Escolher um ficheiro",
  note: "Servem ficheiros de texto e CSV, e podes largá-los em qualquer ponto da página.",
  oneFile: "Larga um ficheiro de cada vez.",
  damaged: "Esta ligação está danificada",
  before: (tiles) => (tiles === 1 ? "Abrir a jogada anterior" : `Abrir as ${tiles} jogadas anteriores`),
  back: "Voltar ao meu jogo",
  notText: (name) =>
    `«${name}» não é um ficheiro de texto que se consiga ler. Guarda-o como texto ou CSV, em UTF-8, e tenta outra vez.`,
  empty: "Isso não tem nenhuma jogada, por isso não há jogo para abrir.",
  severalLinks: "O texto tem ligações para vários jogos. Foi aberto o primeiro.",
  tooLarge: (name, megabytes) => `«${name}» ultrapassa o limite de ${megabytes} MB. Nada mudou.`,
  newer: "Esta ligação precisa de uma versão mais recente",
};

const fr: typeof en = {
  title: "Ouvrir une partie",
  description: "Une partie ou une étude, depuis un texte, un lien ou un fichier.",
  label: "Colle une partie ou un lien",
  rules: "Si le texte ne nomme pas le jeu",
  submit: "Ouvrir",
  file: "Choisir un fichier",
  note: "Les fichiers texte et CSV conviennent, et tu peux les déposer n’importe où sur la page.",
  oneFile: "Dépose un seul fichier à la fois.",
  damaged: "Ce lien est abîmé",
  before: (tiles) => (tiles === 1 ? "Ouvrir le coup précédent" : `Ouvrir les ${tiles} coups précédents`),
  back: "Revenir à ma partie",
  notText: (name) =>
    `« ${name} » n’est pas un fichier texte lisible. Enregistre-le en texte ou en CSV, en UTF-8, et réessaie.`,
  empty: "Cela ne contient aucun coup : il n’y a pas de partie à ouvrir.",
  severalLinks: "Le texte contient des liens vers plusieurs parties. La première a été ouverte.",
  tooLarge: (name, megabytes) => `« ${name} » dépasse la limite de ${megabytes} Mo. Rien n’a changé.`,
  newer: "Ce lien demande une version plus récente",
};

export const OPEN_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

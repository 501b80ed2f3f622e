import type { Translations } from "../site";

const en = {
  title: "Open a game",
  description: "A game or a study, from a text, a link or a file.",
  label: "Paste a game or a link",
  rules: "If the text does not name the game",
  submit: "Open",
  note: "Text and CSV files work, and you can drop one anywhere on the page.",
  oneFile: "Drop one file at a time.",
  damaged: "This link is damaged",
  before: (tiles: number): string =>
    tiles === 1 ? "Open the move before it" : `Open the ${tiles} moves before it`,
  back: "Back to my game",
  empty: "That holds no move, so there is no game in it.",
  severalLinks: "The text has links to several games. The first one was opened.",
  newer: "This link needs a newer version",
};

const es: typeof en = {
  title: "Abrir una partida",
  description: "Una partida o un estudio, desde un texto, un enlace o un archivo.",
  label: "Pega una partida o un enlace",
  rules: "Si el texto no dice qué juego es",
  submit: "Abrir",
  note: "Sirven los archivos de texto y CSV, y puedes soltarlos en cualquier parte de la página.",
  oneFile: "Suelta los archivos de uno en uno.",
  damaged: "Este enlace está dañado",
  before: (tiles) => (tiles === 1 ? "Abrir la jugada anterior" : `Abrir las ${tiles} jugadas anteriores`),
  back: "Volver a mi partida",
  empty: "Eso no tiene ninguna jugada, así que no hay partida que abrir.",
  severalLinks: "El texto tiene enlaces a varias partidas. Se ha abierto la primera.",
  newer: "Este enlace necesita una versión más nueva",
};

const pt: typeof en = {
  title: "Abrir um jogo",
  description: "Um jogo ou um estudo, a partir de um texto, de uma ligação ou de um ficheiro.",
  label: "Cola um jogo ou uma ligação",
  rules: "Se o texto não disser qual é o jogo",
  submit: "Abrir",
  note: "Servem ficheiros de texto e CSV, e podes largá-los em qualquer ponto da página.",
  oneFile: "Larga um ficheiro de cada vez.",
  damaged: "Esta ligação está danificada",
  before: (tiles) => (tiles === 1 ? "Abrir a jogada anterior" : `Abrir as ${tiles} jogadas anteriores`),
  back: "Voltar ao meu jogo",
  empty: "Isso não tem nenhuma jogada, por isso não há jogo para abrir.",
  severalLinks: "O texto tem ligações para vários jogos. Foi aberto o primeiro.",
  newer: "Esta ligação precisa de uma versão mais recente",
};

const fr: typeof en = {
  title: "Ouvrir une partie",
  description: "Une partie ou une étude, depuis un texte, un lien ou un fichier.",
  label: "Colle une partie ou un lien",
  rules: "Si le texte ne nomme pas le jeu",
  submit: "Ouvrir",
  note: "Les fichiers texte et CSV conviennent, et tu peux les déposer n’importe où sur la page.",
  oneFile: "Dépose un seul fichier à la fois.",
  damaged: "Ce lien est abîmé",
  before: (tiles) => (tiles === 1 ? "Ouvrir le coup précédent" : `Ouvrir les ${tiles} coups précédents`),
  back: "Revenir à ma partie",
  empty: "Cela ne contient aucun coup : il n’y a pas de partie à ouvrir.",
  severalLinks: "Le texte contient des liens vers plusieurs parties. La première a été ouverte.",
  newer: "Ce lien demande une version plus récente",
};

export const OPEN_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

import type { Translations } from "../../site";

const en = {
  kind: "The link opens it",
  kinds: { play: "To play on", replay: "As a replay", puzzle: "As a puzzle" },
  link: "Link",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected",
  send: "Send with…",
  qr: "QR code of the link",
  local: "This copy of Sinapsis is not online. On another device, paste the link under “Open a game”.",
  record: "The moves",
  text: "Text file",
  picture: "Picture",
  verdicts: {
    win: (plies: number | null): string =>
      `The player to move wins${plies ? ` in ${plies === 1 ? "1 tile" : `${plies} tiles`}` : ""}.`,
    unique: (move: string): string => `The first move is unique: ${move}.`,
    several: (moves: string): string => `The first move is not unique: ${moves}.`,
    unsure: (move: string): string => `${move} wins, but may not be the only move that does.`,
    loss: "The player to move loses, so this is no puzzle. Add or take back a move.",
    unknown: "This position is too deep to prove. Add some moves.",
  },
  subject: "What to share",
  subjects: { position: "This position", game: "The whole game" },
  noQr: "This link is too long for a QR code. Copy it, or send the file if a chat cuts it short.",
  set: {
    sound: (n: number): string => `The player to move wins all ${n} puzzles.`,
    unsound: (n: number, verdict: string): string => `Puzzle ${n}: ${verdict}`,
  },
};

const es: typeof en = {
  kind: "El enlace la abre",
  kinds: { play: "Para seguir", replay: "Para verla", puzzle: "Como problema" },
  link: "Enlace",
  copy: "Copiar",
  copied: "Copiado",
  selected: "Seleccionado",
  send: "Enviar con…",
  qr: "Código QR del enlace",
  local:
    "Esta copia de Sinapsis no está en internet. En otro dispositivo, pega el enlace en «Abrir una partida».",
  record: "Las jugadas",
  text: "Texto",
  picture: "Imagen",
  verdicts: {
    win: (plies) => `Quien juega gana${plies ? ` en ${plies === 1 ? "1 ficha" : `${plies} fichas`}` : ""}.`,
    unique: (move) => `La primera jugada es única: ${move}.`,
    several: (moves) => `La primera jugada no es única: ${moves}.`,
    unsure: (move) => `${move} gana, pero puede que no sea la única.`,
    loss: "Quien juega pierde, así que no es un problema. Añade o quita una jugada.",
    unknown: "La posición es demasiado larga para resolverla. Añade algunas jugadas.",
  },
  subject: "Qué compartir",
  subjects: { position: "Esta posición", game: "Toda la partida" },
  noQr: "Este enlace es demasiado largo para un código QR. Cópialo, o envía el archivo si un chat lo corta.",
  set: {
    sound: (n) => `Quien juega gana los ${n} problemas.`,
    unsound: (n, verdict) => `Problema ${n}: ${verdict}`,
  },
};

const pt: typeof en = {
  kind: "A ligação abre o jogo",
  kinds: { play: "Para continuar", replay: "Para rever", puzzle: "Como desafio" },
  link: "Ligação",
  copy: "Copiar",
  copied: "Copiado",
  selected: "Selecionado",
  send: "Enviar com…",
  qr: "Código QR da ligação",
  local:
    "Esta cópia do Sinapsis não está na internet. Noutro dispositivo, cola a ligação em «Abrir um jogo».",
  record: "As jogadas",
  text: "Texto",
  picture: "Imagem",
  verdicts: {
    win: (plies) => `Quem joga ganha${plies ? ` em ${plies === 1 ? "1 peça" : `${plies} peças`}` : ""}.`,
    unique: (move) => `A primeira jogada é única: ${move}.`,
    several: (moves) => `A primeira jogada não é única: ${moves}.`,
    unsure: (move) => `${move} ganha, mas pode não ser a única.`,
    loss: "Quem joga perde, por isso não é um desafio. Junta ou tira uma jogada.",
    unknown: "A posição é longa demais para resolver. Junta algumas jogadas.",
  },
  subject: "O que partilhar",
  subjects: { position: "Esta posição", game: "O jogo todo" },
  noQr: "Esta ligação é longa demais para um código QR. Copia-a, ou envia o ficheiro se uma conversa a cortar.",
  set: {
    sound: (n) => `Quem joga ganha os ${n} desafios.`,
    unsound: (n, verdict) => `Desafio ${n}: ${verdict}`,
  },
};

const fr: typeof en = {
  kind: "Le lien ouvre la partie",
  kinds: { play: "Pour continuer", replay: "Pour la revoir", puzzle: "En problème" },
  link: "Lien",
  copy: "Copier",
  copied: "Copié",
  selected: "Sélectionné",
  send: "Envoyer avec…",
  qr: "Code QR du lien",
  local:
    "Cette copie de Sinapsis n’est pas en ligne. Sur un autre appareil, colle le lien dans « Ouvrir une partie ».",
  record: "Les coups",
  text: "Texte",
  picture: "Image",
  verdicts: {
    win: (plies) =>
      `Le joueur au trait gagne${plies ? ` en ${plies === 1 ? "1 pièce" : `${plies} pièces`}` : ""}.`,
    unique: (move) => `Le premier coup est unique : ${move}.`,
    several: (moves) => `Le premier coup n’est pas unique : ${moves}.`,
    unsure: (move) => `${move} gagne, mais n’est peut-être pas le seul.`,
    loss: "Le joueur au trait perd : ce n’est pas un problème. Ajoute ou retire un coup.",
    unknown: "Cette position est trop longue à résoudre. Ajoute quelques coups.",
  },
  subject: "Que partager",
  subjects: { position: "Cette position", game: "Toute la partie" },
  noQr: "Ce lien est trop long pour un code QR. Copie-le, ou envoie le fichier si une messagerie le coupe.",
  set: {
    sound: (n) => `Le joueur au trait gagne les ${n} problèmes.`,
    unsound: (n, verdict) => `Problème ${n} : ${verdict}`,
  },
};

export const SHARE_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

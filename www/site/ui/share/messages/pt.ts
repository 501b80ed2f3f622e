import { pluralIn } from "../../../../messages/plural";
import { MAX_SET_PUZZLES } from "../../../model/homework/kinds";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const share: typeof en.share = {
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
    win: (plies) =>
      `Quem joga ganha${plies ? ` em ${plural(plies, { one: `${plies} peça`, other: `${plies} peças` })}` : ""}.`,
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

export const study: typeof en.study = {
  kinds: { replay: "Para ler", puzzle: "Como desafio", diagram: "Como diagrama", play: "Para continuar" },
  asSet: "Como série de desafios",
  opensAt: "Onde abre",
  places: { start: "No início", here: "Nesta posição" },
  puzzleStart:
    "Um desafio começa numa posição composta, ou antes da primeira jogada marcada com «!», ou então no fim.",
  embed: "Página web",
  kind: "A ligação abre o estudo",
};

export const faults: typeof en.faults = {
  "link-cut":
    "Falta o fim desta ligação, por isso não é possível abri-la. Copia-a inteira, ou pede-a outra vez.",
  "link-damaged": "Uma parte desta ligação foi alterada, por isso não é possível abri-la. Pede-a outra vez.",
  "link-newer":
    "Esta ligação é de uma versão mais recente do Sinapsis. Recarrega a página, ou abre-a no site de onde veio.",
  "link-too-long": "O texto desta ligação ultrapassa o limite de 1 MiB, por isso não foi aberto.",
  "set-too-long": `Uma série leva ${MAX_SET_PUZZLES} desafios, no máximo. Divide-a em duas.`,
};

export const address: typeof en.address = {
  title: "Para onde levam as ligações",
  question:
    "Em casa não é possível abrir esta cópia do Sinapsis. Em que endereço está na internet? As ligações e os códigos vão levar até lá.",
  label: "Endereço público",
  refused: "Esse endereço não abre noutro dispositivo. Copia-o da barra de endereço do sítio na internet.",
  network: (host) => `Só nesta rede (${host})`,
  computer: "Não está na internet",
  askAgain: "Perguntar outra vez",
};

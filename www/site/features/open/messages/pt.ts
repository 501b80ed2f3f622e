import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const open: typeof en.open = {
  title: "Abrir um jogo",
  description: "Um jogo ou um estudo, a partir de um texto, de uma ligação ou de um ficheiro.",
  label: "Cola um jogo ou uma ligação",
  rules: "Se o texto não disser qual é o jogo",
  submit: "Abrir",
  note: "Servem ficheiros de texto e CSV, e podes largá-los em qualquer ponto da página.",
  oneFile: "Larga um ficheiro de cada vez.",
  loneCell: (cell) => `«${cell}» está sozinho numa coluna desta tabela. O que é?`,
  asMove: "Uma jogada",
  asRemark: "Um comentário",
  damaged: "Esta ligação está danificada",
  before: (tiles) =>
    plural(tiles, { one: "Abrir a jogada anterior", other: `Abrir as ${tiles} jogadas anteriores` }),
  back: "Voltar ao meu jogo",
  empty: "Isso não tem nenhuma jogada, por isso não há jogo para abrir.",
  severalLinks: "O texto tem ligações para vários jogos. Foi aberto o primeiro.",
  newer: "Esta ligação precisa de uma versão mais recente",
};

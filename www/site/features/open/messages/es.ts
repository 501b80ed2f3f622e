import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const open: typeof en.open = {
  title: "Abrir una partida",
  description: "Una partida o un estudio, desde un texto, un enlace o un archivo.",
  label: "Pega una partida o un enlace",
  rules: "Si el texto no dice qué juego es",
  submit: "Abrir",
  note: "Sirven los archivos de texto y CSV, y puedes soltarlos en cualquier parte de la página.",
  oneFile: "Suelta los archivos de uno en uno.",
  loneCell: (cell) => `«${cell}» está solo en una columna de esta tabla. ¿Qué es?`,
  asMove: "Una jugada",
  asRemark: "Un comentario",
  damaged: "Este enlace está dañado",
  before: (tiles) =>
    plural(tiles, { one: "Abrir la jugada anterior", other: `Abrir las ${tiles} jugadas anteriores` }),
  back: "Volver a mi partida",
  empty: "Eso no tiene ninguna jugada, así que no hay partida que abrir.",
  severalLinks: "El texto tiene enlaces a varias partidas. Se ha abierto la primera.",
  newer: "Este enlace necesita una versión más nueva",
};

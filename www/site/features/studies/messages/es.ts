import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const studies: typeof en.studies = {
  title: "Mis estudios",
  description: "Comenta partidas y compón problemas.",
  invitation: "Escribe tu primer estudio",
  empty:
    "Un estudio es una partida con tus comentarios, flechas y variantes, o un problema que te inventas. Envíalo como enlace, imprímelo o ponlo en la web de tu club.",
  create: "Nuevo estudio",
  filter: "Buscar",
  noMatch: "Ningún estudio tiene esas palabras.",
  unreadable: "Este estudio no se puede leer",
  game: (tiles) => plural(tiles, { one: `Partida de ${tiles} ficha`, other: `Partida de ${tiles} fichas` }),
  problem: "Problema",
  set: (n) => `Serie de ${n}`,
  duplicate: "Duplicar",
  duplicated: "La copia está al principio de la lista.",
};

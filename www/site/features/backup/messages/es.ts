import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const backup: typeof en.backup = {
  title: "Copia de seguridad",
  note: "Las partidas, los estudios, las clases y el progreso se guardan en este navegador. Con un archivo te lo llevas todo a otro.",
  import: "Importar",
  "not-stored":
    "El almacenamiento del navegador está lleno o bloqueado, así que la copia no se ha importado. No ha cambiado nada.",
  notRead:
    "No se ha podido leer el almacenamiento del navegador, así que no se ha hecho la copia. Recarga la página y vuelve a intentarlo.",
  removed: (gone) => `Lo borrado allí se ha borrado también aquí: ${gone}.`,
  deletedHere: (gone) => `Está en la copia, pero aquí se borró después: ${gone}.`,
  mayBeErased: "Todo esto está solo en este navegador, que puede borrarlo tras una semana sin visitas.",
  restMayBeErased:
    "Las clases que están en el servidor también se guardan allí. Lo demás está solo en este navegador, que puede borrarlo tras una semana sin visitas.",
  neverCopied: "Nunca se ha hecho una copia.",
  copiedAt: (date) => `Última copia: ${date}.`,
  keepFile: "Mantener un archivo siempre al día",
  stopKeeping: "Dejar de actualizar el archivo",
  kept: (name) => `«${name}» se actualiza mientras trabajas.`,
  paused: (name) => `«${name}» no se está actualizando. Guarda una copia para seguir.`,
  "not-a-backup": "Eso no es una copia de Sinapsis, o está dañada. No ha cambiado nada.",
  newer:
    "Esa copia es de una versión más nueva de Sinapsis. Actualiza esta para importarla. No ha cambiado nada.",
  imported: (added) => `La copia se ha importado. Ha añadido ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} jugador`, other: `${names.length} jugadores` })} (${names.join(", ")})`,
  counts: {
    pupil: (n) => plural(n, { one: `${n} alumno`, other: `${n} alumnos` }),
    game: (n) => plural(n, { one: `${n} partida`, other: `${n} partidas` }),
    puzzle: (n) => plural(n, { one: `${n} problema resuelto`, other: `${n} problemas resueltos` }),
    study: (n) => plural(n, { one: `${n} estudio`, other: `${n} estudios` }),
    class: (n) => plural(n, { one: `${n} clase`, other: `${n} clases` }),
    set: (n) => plural(n, { one: `${n} serie`, other: `${n} series` }),
    handin: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
    tournament: (n) => plural(n, { one: `${n} torneo`, other: `${n} torneos` }),
  },
  others: "algunos ajustes o progresos",
  nothingNew: "La copia no tiene nada que no esté ya aquí.",
  setAside: "Una parte no se ha podido leer y se ha guardado aparte.",
  saveCopy: "Guardar una copia",
};

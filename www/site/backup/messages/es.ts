import { pluralIn } from "../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const backup: typeof en.backup = {
  title: "Copia de seguridad",
  note: "Las partidas, los estudios, las clases y el progreso se guardan solo en este navegador. Con un archivo te lo llevas todo a otro.",
  export: "Exportar",
  import: "Importar",
  unkept: "La copia está abierta, pero este navegador no puede guardarla entera. Conserva el archivo.",
  "not-a-backup": "Eso no es una copia de Sinapsis, o está dañada. No ha cambiado nada.",
  newer:
    "Esa copia es de una versión más nueva de Sinapsis. Actualiza esta para importarla. No ha cambiado nada.",
  imported: (added) => `La copia se ha importado. Ha añadido ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} jugador`, other: `${names.length} jugadores` })} (${names.join(", ")})`,
  games: (n) => plural(n, { one: `${n} partida`, other: `${n} partidas` }),
  puzzles: (n) => plural(n, { one: `${n} problema resuelto`, other: `${n} problemas resueltos` }),
  studies: (n) => plural(n, { one: `${n} estudio`, other: `${n} estudios` }),
  classes: (n) => plural(n, { one: `${n} clase`, other: `${n} clases` }),
  sets: (n) => plural(n, { one: `${n} serie`, other: `${n} series` }),
  handIns: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
  tournaments: (n) => plural(n, { one: `${n} torneo`, other: `${n} torneos` }),
  others: "algunos ajustes o progresos",
  nothingNew: "La copia no tiene nada que no esté ya aquí.",
  setAside: "Una parte no se ha podido leer y se ha guardado aparte.",
  mayBeErased: "Este navegador puede borrar tus partidas y tu progreso si pasas unos días sin entrar.",
  saveCopy: "Guardar una copia",
};

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const names: typeof en.names = {
  guest: "Sin nombre",
  yourName: "Tu nombre",
  blank: "Escribe un nombre con al menos una letra o un número.",
  likeGuest: "Así se llama a quien juega sin nombre. Elige otro.",
  sameName: (name) => `Aquí ya juega ${name}. ¿Eres tú?`,
  thatIsMe: "Sí, soy yo",
  sameAs: "La misma persona que",
  alsoIs: (name) => `También «${name}»`,
  join: "Unirlos",
  part: "Separar",
  someoneElse: "No, soy otra persona",
};

export const list: typeof en.list = {
  roles: {
    name: "Nombre",
    surname: "Apellido",
    group: "Colegio, familia",
    class: "Clase",
  },
  note: "Un nombre por línea, con el colegio o la familia entre paréntesis. O pega una tabla, o abre su archivo de Excel, ODS o CSV.",
  checkTable:
    "Revisa los nombres. Puedes cambiar qué contiene cada columna y marcar o desmarcar filas. No se guarda nada más de la tabla.",
  sheet: "Hoja",
  column: (n) => `Columna ${n}`,
  unused: "No se usa",
  leftOut: "Se omite",
  useNames: "Usar estos nombres",
  classes: (names) => `Van a estas clases: ${names}.`,
  noTable:
    "No se ha podido leer ninguna tabla de nombres. Guárdala como Excel (.xlsx), ODS o CSV y vuelve a intentarlo.",
  tooManyRows: (max) => `Esa tabla tiene más de ${max} filas y no se ha abierto.`,
  names: "Nombres",
  example: "Ana García\nPablo Ruiz\nInés Soto (Colegio Norte)",
  count: (n) => plural(n, { one: `${n} nombre`, other: `${n} nombres` }),
  tooMany: (max) => `Una lista admite hasta ${max} nombres, y esta tiene más. No se ha aceptado.`,
  tooLong: (name, max) => `«${name}» pasa de ${max} letras. Pon cada nombre en su propia línea.`,
};

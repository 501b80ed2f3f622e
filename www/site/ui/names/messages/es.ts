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
  names: "Nombres",
  example: "Ana García\nPablo Ruiz\nInés Soto (Colegio Norte)",
  note: "Un nombre por línea. Puedes pegarlos desde una hoja de cálculo, o abrir su archivo CSV. El colegio o la familia van entre paréntesis.",
  read: "Los nombres, tal como se han leído",
  count: (n) => plural(n, { one: `${n} nombre`, other: `${n} nombres` }),
  tooMany: (max) => `Una lista admite hasta ${max} nombres, y esta tiene más. No se ha aceptado.`,
  tooLong: (name, max) => `«${name}» pasa de ${max} letras. Pon cada nombre en su propia línea.`,
};

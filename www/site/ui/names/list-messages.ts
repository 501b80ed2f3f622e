import type { Translations } from "../../site";

const en = {
  names: "Names",
  example: "Ana Silva\nRui Costa\nInês Matos (North School)",
  note: "One name to a line. You can paste them from a spreadsheet, or open its CSV file. A school or a family goes in brackets.",
  read: "The names as they were read",
  count: (n: number): string => (n === 1 ? "1 name" : `${n} names`),
  tooMany: (max: number): string =>
    `A list holds up to ${max} names, and this one has more. It has not been taken.`,
  tooLong: (name: string, max: number): string =>
    `“${name}” is longer than ${max} letters. Put each name on a line of its own.`,
};

const es: typeof en = {
  names: "Nombres",
  example: "Ana García\nPablo Ruiz\nInés Soto (Colegio Norte)",
  note: "Un nombre por línea. Puedes pegarlos desde una hoja de cálculo, o abrir su archivo CSV. El colegio o la familia van entre paréntesis.",
  read: "Los nombres, tal como se han leído",
  count: (n) => (n === 1 ? "1 nombre" : `${n} nombres`),
  tooMany: (max) => `Una lista admite hasta ${max} nombres, y esta tiene más. No se ha aceptado.`,
  tooLong: (name, max) => `«${name}» pasa de ${max} letras. Pon cada nombre en su propia línea.`,
};

const pt: typeof en = {
  names: "Nomes",
  example: "Ana Silva\nRui Costa\nInês Matos (Escola Norte)",
  note: "Um nome por linha. Podes colá-los de uma folha de cálculo, ou abrir o ficheiro CSV. A escola ou a família vai entre parênteses.",
  read: "Os nomes, tal como foram lidos",
  count: (n) => (n === 1 ? "1 nome" : `${n} nomes`),
  tooMany: (max) => `Uma lista leva até ${max} nomes, e esta tem mais. Não foi aceite.`,
  tooLong: (name, max) => `«${name}» tem mais de ${max} letras. Põe cada nome na sua linha.`,
};

const fr: typeof en = {
  names: "Noms",
  example: "Anna Martin\nHugo Petit\nInès Roux (École du Nord)",
  note: "Un nom par ligne. Tu peux les coller depuis un tableur, ou ouvrir son fichier CSV. L’école ou la famille se met entre parenthèses.",
  read: "Les noms, tels qu’ils ont été lus",
  count: (n) => (n < 2 ? `${n} nom` : `${n} noms`),
  tooMany: (max) =>
    `Une liste compte ${max} noms au plus, et celle-ci en a davantage. Elle n’a pas été prise.`,
  tooLong: (name, max) => `« ${name} » dépasse ${max} lettres. Mets chaque nom sur sa propre ligne.`,
};

export const LIST_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const names: typeof en.names = {
  guest: "Sem nome",
  yourName: "O teu nome",
  blank: "Escreve um nome com pelo menos uma letra ou um número.",
  likeGuest: "É assim que se chama quem joga sem nome. Escolhe outro.",
  sameName: (name) => `Já joga aqui alguém com o nome ${name}. És tu?`,
  thatIsMe: "Sim, sou eu",
  sameAs: "A mesma pessoa que",
  alsoIs: (name) => `Também «${name}»`,
  join: "Juntar os dois",
  part: "Separar",
  someoneElse: "Não, sou outra pessoa",
};

export const list: typeof en.list = {
  names: "Nomes",
  example: "Ana Silva\nRui Costa\nInês Matos (Escola Norte)",
  note: "Um nome por linha. Podes colá-los de uma folha de cálculo, ou abrir o ficheiro CSV. A escola ou a família vai entre parênteses.",
  read: "Os nomes, tal como foram lidos",
  count: (n) => plural(n, { one: `${n} nome`, other: `${n} nomes` }),
  tooMany: (max) => `Uma lista leva até ${max} nomes, e esta tem mais. Não foi aceite.`,
  tooLong: (name, max) => `«${name}» tem mais de ${max} letras. Põe cada nome na sua linha.`,
};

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
  roles: {
    name: "Nome",
    surname: "Apelido",
    group: "Escola, família",
    class: "Turma",
  },
  note: "Um nome por linha, com a escola ou a família entre parênteses. Ou cola uma tabela, ou abre o seu ficheiro Excel, ODS ou CSV.",
  checkTable:
    "Confere os nomes. Podes mudar o que cada coluna contém, e marcar ou desmarcar linhas. Mais nada da tabela fica guardado.",
  sheet: "Folha",
  column: (n) => `Coluna ${n}`,
  unused: "Não se usa",
  leftOut: "Fica de fora",
  useNames: "Usar estes nomes",
  classes: (names) => `Vão para estas turmas: ${names}.`,
  noTable:
    "Não foi possível ler nenhuma tabela de nomes. Guarda-a como Excel (.xlsx), ODS ou CSV, e tenta outra vez.",
  tooManyRows: (max) => `Essa tabela tem mais de ${max} linhas, e não foi aberta.`,
  names: "Nomes",
  example: "Ana Silva\nRui Costa\nInês Matos (Escola Norte)",
  count: (n) => plural(n, { one: `${n} nome`, other: `${n} nomes` }),
  tooMany: (max) => `Uma lista leva até ${max} nomes, e esta tem mais. Não foi aceite.`,
  tooLong: (name, max) => `«${name}» tem mais de ${max} letras. Põe cada nome na sua linha.`,
};

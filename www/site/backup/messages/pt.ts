import { pluralIn } from "../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const backup: typeof en.backup = {
  title: "Cópia de segurança",
  note: "Os jogos, os estudos, as turmas e o progresso ficam só neste navegador. Com um ficheiro levas tudo para outro.",
  export: "Exportar",
  import: "Importar",
  unkept: "A cópia está aberta, mas este navegador não consegue guardá-la toda. Não apagues o ficheiro.",
  "not-a-backup": "Isso não é uma cópia do Sinapsis, ou está danificada. Nada mudou.",
  newer: "Essa cópia é de uma versão mais recente do Sinapsis. Atualiza esta para a importares. Nada mudou.",
  imported: (added) => `A cópia foi importada. Acrescentou ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} jogador`, other: `${names.length} jogadores` })} (${names.join(", ")})`,
  games: (n) => plural(n, { one: `${n} jogo`, other: `${n} jogos` }),
  puzzles: (n) => plural(n, { one: `${n} desafio resolvido`, other: `${n} desafios resolvidos` }),
  studies: (n) => plural(n, { one: `${n} estudo`, other: `${n} estudos` }),
  classes: (n) => plural(n, { one: `${n} turma`, other: `${n} turmas` }),
  sets: (n) => plural(n, { one: `${n} série`, other: `${n} séries` }),
  handIns: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
  tournaments: (n) => plural(n, { one: `${n} torneio`, other: `${n} torneios` }),
  others: "algumas definições ou progressos",
  nothingNew: "A cópia não tem nada que não esteja já aqui.",
  setAside: "Não foi possível ler uma parte, que ficou guardada à parte.",
  mayBeErased: "Este navegador pode apagar os teus jogos e o teu progresso se passares uns dias sem cá vir.",
  saveCopy: "Guardar uma cópia",
};

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const backup: typeof en.backup = {
  title: "Cópia de segurança",
  note: "Os jogos, os estudos, as turmas e o progresso ficam neste navegador. Com um ficheiro levas tudo para outro.",
  import: "Importar",
  "not-stored":
    "O armazenamento do navegador está cheio ou bloqueado, por isso a cópia não foi importada. Nada mudou.",
  notRead:
    "Não foi possível ler o armazenamento do navegador, por isso não se fez a cópia. Recarrega a página e tenta outra vez.",
  removed: (gone) => `O que lá foi apagado também foi apagado aqui: ${gone}.`,
  deletedHere: (gone) => `Está na cópia, mas foi entretanto apagado aqui: ${gone}.`,
  mayBeErased: "Tudo isto está só neste navegador, que o pode apagar ao fim de uma semana sem visitas.",
  restMayBeErased:
    "As turmas que estão no servidor também ficam lá guardadas. O resto está só neste navegador, que o pode apagar ao fim de uma semana sem visitas.",
  neverCopied: "Nunca foi feita uma cópia.",
  copiedAt: (date) => `Última cópia: ${date}.`,
  keepFile: "Manter um ficheiro sempre atualizado",
  stopKeeping: "Deixar de atualizar o ficheiro",
  kept: (name) => `«${name}» é atualizado enquanto trabalhas.`,
  paused: (name) => `«${name}» não está a ser atualizado. Guarda uma cópia para continuar.`,
  "not-a-backup": "Isso não é uma cópia do Sinapsis, ou está danificada. Nada mudou.",
  newer: "Essa cópia é de uma versão mais recente do Sinapsis. Atualiza esta para a importares. Nada mudou.",
  imported: (added) => `A cópia foi importada. Acrescentou ${added}.`,
  players: (names) =>
    `${plural(names.length, { one: `${names.length} jogador`, other: `${names.length} jogadores` })} (${names.join(", ")})`,
  counts: {
    pupil: (n) => plural(n, { one: `${n} aluno`, other: `${n} alunos` }),
    game: (n) => plural(n, { one: `${n} jogo`, other: `${n} jogos` }),
    puzzle: (n) => plural(n, { one: `${n} desafio resolvido`, other: `${n} desafios resolvidos` }),
    study: (n) => plural(n, { one: `${n} estudo`, other: `${n} estudos` }),
    class: (n) => plural(n, { one: `${n} turma`, other: `${n} turmas` }),
    set: (n) => plural(n, { one: `${n} série`, other: `${n} séries` }),
    handin: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
    tournament: (n) => plural(n, { one: `${n} torneio`, other: `${n} torneios` }),
  },
  others: "algumas definições ou progressos",
  nothingNew: "A cópia não tem nada que não esteja já aqui.",
  setAside: "Não foi possível ler uma parte, que ficou guardada à parte.",
  saveCopy: "Guardar uma cópia",
};

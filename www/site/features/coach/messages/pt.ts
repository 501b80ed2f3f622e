import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const coach: typeof en.coach = {
  sealed: {
    title: "Uma entrega selada",
    forDesk: (title, desk) =>
      `Este é o trabalho de alguém em «${title}». Só o professor da secretária ${desk} o pode ler.`,
    ifChild:
      "Se o trabalho é teu, abre primeiro aqui o teu cartão. Ou escolhe «Continuar noutro aparelho» onde o entregaste.",
    ifCoach:
      "Se és esse professor, usa o navegador onde criaste a ligação da série, ou importa aqui a sua cópia de segurança.",
  },
  ownReport:
    "Estes resultados são o que cada aluno declara no seu dispositivo. Nada verifica quem fez o trabalho.",
  home: {
    desk: (codes) =>
      `As entregas vêm seladas para esta secretária, ${codes}. A chave vai na cópia de segurança.`,
    homework: "Trabalhos de casa",
    steps: [
      "Escolhe uns desafios e dá à turma uma só ligação.",
      "Cada aluno resolve-os e entrega a sua própria ligação.",
      "Abre essas ligações, ou cola aqui a conversa inteira, para veres como correu à turma.",
    ],
    newSet: "Nova série",
    handIns: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
    classes: "Turmas",
    newClass: "Nova turma",
  },
  inbox: {
    deleted: (names) => `Apagado antes, e deixado de fora: ${names}.`,
    notStored:
      "Nada foi recebido: o armazenamento do navegador está cheio ou bloqueado. Liberta espaço e volta a colar as ligações.",
    foreign: (n, desk) =>
      plural(n, {
        one: `${n} entrega está selada para a secretária ${desk}.`,
        other: `${n} entregas estão seladas para a secretária ${desk}.`,
      }),
    paste: "Cola ligações de entrega, ou uma conversa inteira",
    none: "Neste texto não há nenhuma ligação de entrega.",
    children: (n) => `${n} alunos`,
    taken: (names) => `Recebido: ${names}.`,
    stale: (names) => `Já cá estava, ou há uma entrega mais recente: ${names}.`,
    damaged: (line, sender, fault) => `Linha ${line}${sender && ` (${sender})`}: ${fault}`,
    cut: "falta o fim da ligação.",
    changed: "uma parte da ligação foi alterada.",
    newer: "a ligação precisa de um Sinapsis mais recente.",
    askAgain: "Pede-a outra vez.",
  },
  class: {
    update: "Atualizar a turma",
    added: (n) => plural(n, { one: `${n} aluno novo.`, other: `${n} alunos novos.` }),
    renamed: (names) => `Mudam de nome: ${names}.`,
    missing: (names) => `Não estão nesta lista: ${names}.`,
    add: "Adicionar à turma",
    pupils: (n) => plural(n, { one: `${n} aluno`, other: `${n} alunos` }),
    already: (n) =>
      plural(n, {
        one: `${n} nome já estava na turma. Se for outra pessoa, junta um apelido ou uma inicial.`,
        other: `${n} nomes já estavam na turma.`,
      }),
    printCards: "Imprimir os cartões",
    cardsNote:
      "Quem abre o seu cartão entrega em seu nome, em qualquer dispositivo. Escolhe um nome para enviares só um.",
    cardNote: "O cartão deste aluno. Envia-o só a ele, e não à turma.",
    onCard: "Lê este código uma vez em cada aparelho onde fazes os trabalhos. É só para ti.",
    changePupil: "Mudar o nome, juntar ou remover",
    removePupil: "Remover da turma",
    untitled: "Turma",
    title: "Nome da turma",
    example: "5.º A",
    remove: "Apagar esta turma",
    confirm: (title) => `Apagar «${title}» e a sua lista de nomes? As entregas ficam.`,
  },
  set: {
    untitled: "Série de desafios",
    tabs: { puzzles: "Desafios", link: "Ligação", results: "Resultados" },
    example: "Semana 3: becos sem saída",
    count: (n) =>
      n === 0 ? "Ainda sem desafios" : plural(n, { one: `${n} desafio`, other: `${n} desafios` }),
    own: "Desafio meu",
    elsewhere: "Não está neste dispositivo",
    absent:
      "Um desafio desta série não está neste dispositivo. Abre aqui a ligação da série e escolhe «Ver todos» e depois «Dar à minha turma».",
    dropped: "O desafio foi tirado.",
    give: "Obter a ligação",
    remove: "Apagar esta série",
    confirm: (title, handIns) => `Apagar «${title}»${handIns > 0 ? ", com todas as entregas" : ""}?`,
  },
  picker: {
    title: "Adicionar desafios",
    sources: { collection: "Coleção", ids: "Por código", studies: "Os meus estudos" },
    count: "Quantos",
    ids: "Códigos dos desafios",
    idsNote: "O código de um desafio está na sua ligação e na sua ficha.",
    study: "Estudo",
    studyNote: "Cada posição do estudo com vitória provada passa a ser um desafio.",
    noStudies: "Ainda não tens estudos. Cria os teus desafios em Mais, em Os meus estudos.",
    added: (n) => plural(n, { one: `Juntaste ${n} desafio.`, other: `Juntaste ${n} desafios.` }),
    already: "Um desafio só entra uma vez em cada série.",
    noMore: "Não há mais deste tipo.",
    notWins: (n) =>
      plural(n, {
        one: `${n} posição não tem vitória provada e ficou de fora.`,
        other: `${n} posições não têm vitória provada e ficaram de fora.`,
      }),
  },
  link: {
    noKey:
      "O armazenamento do navegador está cheio ou bloqueado, e não consegue guardar a chave que abre as entregas. A ligação não foi criada.",
    empty: "Adiciona primeiro alguns desafios.",
    note: "Envia a ligação à turma, ou projeta o código. Se mudares a série, dá a nova ligação: os alunos não perdem o que já fizeram.",
    worksheet: "Imprimir uma ficha",
    tryIt: "Ver como um aluno",
    again: "Dar outra vez",
    againNote: "Cria uma cópia com a sua própria ligação e a tabela vazia, para outra turma ou outra semana.",
    copied: "Esta é a cópia. A primeira série fica com os seus resultados.",
  },
  results: {
    unknown: (name) => `Quem é «${name}»?`,
    unknownNote: "Diz uma vez, e fica lembrado.",
    class: "Turma",
    noClass: "Nenhuma",
    addClass: "Cria uma turma para veres quem falta entregar",
    empty: "Ainda ninguém entregou.",
    handedIn: (n, total) => `Entregas: ${n} de ${total}.`,
    missing: (names) => `Por entregar: ${names}.`,
    hardest: (number) => `O mais difícil: o desafio ${number}`,
    struggled: (n) =>
      plural(n, {
        one: `${n} aluno não acertou à primeira.`,
        other: `${n} alunos não acertaram à primeira.`,
      }),
    puzzle: (number) => `Desafio ${number}`,
    name: "Nome",
    total: "Total",
    date: "Entrega",
    solved: "Resolvidos",
    mistakes: "Erros",
    hints: "Dicas",
    solvedBy: "Resolveram",
    notHandedIn: "Não entregou",
    unlisted: "não é da turma",
  },
  child: {
    who: "Quem é?",
    nobody: "Ninguém desta turma",
    nobodyElse: "Mais ninguém desta tabela",
    from: (name, date) => `Entregue como «${name}»: ${date}`,
    wrong: (move) => `Primeira jogada errada: ${move}.`,
    remove: "Apagar esta entrega",
  },
  mistake: {
    made: (number, n, total) =>
      `Desafio ${number}: ${n} em ${total} ${plural(n, { one: "jogou", other: "jogaram" })} assim`,
    none: (number) => `Desafio ${number}: sem erros`,
    next: "Jogada errada seguinte",
  },
};

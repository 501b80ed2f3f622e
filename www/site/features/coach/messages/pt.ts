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
    scan: "Câmara",
    scanNote: "Cada aluno escolhe «Entregar» e mostra-te o quadrado no seu ecrã.",
    photo: "Fotografar o quadrado",
    unread: "Não se lê nenhum quadrado nessa foto. Tenta mais perto e sem reflexos.",
    otherCode: "Esse quadrado não é uma entrega.",
    scanned: (n: number): string =>
      plural(n, { one: `${n} entrega até agora.`, other: `${n} entregas até agora.` }),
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
    namesakes: (name) =>
      `Há mais de um aluno com o nome ${name}. Escolhe um e acrescenta um apelido ou uma inicial.`,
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
    tabs: {
      season: "Época",
      weeks: "Semanas",
      class: "Alunos",
      server: "Servidor",
    },
    export: "Exportar esta turma",
    replaceCard: "Substituir um cartão perdido",
    confirmReplace: (name: string): string =>
      `Fazer um cartão novo para ${name}? O antigo deixa de servir, tal como os dispositivos que entraram em seu nome. O trabalho fica guardado.`,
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
    give: "Obter a ligação",
    remove: "Apagar esta série",
    tasks: (n: number): string => plural(n, { one: `${n} tarefa`, other: `${n} tarefas` }),
  },
  picker: {
    title: "Adicionar desafios",
    sources: {
      collection: "Coleção",
      ids: "Por código",
      studies: "Os meus estudos",
      tasks: "Tarefas",
    },
    count: "Quantos",
    ids: "Códigos dos desafios",
    idsNote: "O código de um desafio está na sua ligação e na sua ficha.",
    study: "Estudo",
    studyNote: "Cada posição do estudo com vitória provada passa a ser um desafio.",
    noStudies: "Ainda não tens estudos. Cria os teus desafios em Para professores, em Os meus estudos.",
    added: (n) => plural(n, { one: `Juntaste ${n} desafio.`, other: `Juntaste ${n} desafios.` }),
    already: "Um desafio só entra uma vez em cada série.",
    noMore: "Não há mais deste tipo.",
    notWins: (n) =>
      plural(n, {
        one: `${n} posição não tem vitória provada e ficou de fora.`,
        other: `${n} posições não têm vitória provada e ficaram de fora.`,
      }),
    task: "Um capítulo ou uma vitória",
    taskAdded: "Tarefa adicionada.",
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
    give: "Dar à turma",
    given: "A turma tem-na no primeiro ecrã, e os resultados chegam sozinhos.",
    takeBack: "Tirar dos ecrãs",
    aids: "Dicas e soluções",
    off: "Não",
    on: "Permitidas",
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
    handInOf: (name) => `a entrega de ${name}`,
  },
  mistake: {
    made: (number, n, total) =>
      `Desafio ${number}: ${n} em ${total} ${plural(n, { one: "jogou", other: "jogaram" })} assim`,
    none: (number) => `Desafio ${number}: sem erros`,
    next: "Jogada errada seguinte",
  },
  season: {
    empty: "Cada semana que marcares terá aqui uma coluna, e cada torneio um resultado.",
    noPupils: "Esta turma ainda não tem alunos.",
    key: "Cada semana mostra o que saiu certo à primeira. «–» é por entregar e «…» é a meio. A seta compara as últimas semanas de cada aluno com as primeiras, face à turma.",
    trend: "Evolução",
    trends: {
      rising: "A melhorar",
      steady: "Estável",
      falling: "A descer",
    },
    weakest: "Tema mais fraco",
    tournaments: "Torneios",
    place: (number: number, total: number): string => `${number}.º de ${total}`,
    soFar: "por agora",
    needHelp: "Quem precisa de ajuda",
    nobody: "Ninguém, por agora.",
    concerns: {
      missing: "Não tem entregado os trabalhos.",
      low: "Tem menos de metade do trabalho certo à primeira.",
      falling: "Está a ficar para trás face à turma.",
    },
    shortlist: "Candidatos ao campeonato",
    shortlistNote:
      "Os trabalhos e os torneios pesam o mesmo. Ninguém vigia os trabalhos: deixa os primeiros decidirem a jogar.",
    homeworkShare: (share: string): string => `Trabalhos: ${share}`,
    rightFirstTime: "Certo à primeira",
    right: (n: number, total: number): string => `${n} de ${total} à primeira`,
    missed: (names: string): string => `Com erros: ${names}.`,
    undone: (names: string): string => `Por fazer: ${names}.`,
    unknown: (n: number): string =>
      plural(n, { one: `Diz de quem é ${n} entrega.`, other: `Diz de quem são ${n} entregas.` }),
    tournament: "Torneio",
  },
  weeks: {
    plan: "Planear as semanas",
    about: "Indica a data do campeonato e terás uma aula e trabalhos para cada semana até lá.",
    date: "Data do campeonato",
    wrongDate: (n: number): string =>
      `Escolhe uma data a partir de hoje. Uma época tem ${n} semanas no máximo.`,
    title: (number: number, topic: string): string => `Semana ${number}: ${topic}`,
    contents: "A aula, os diapositivos e a ficha",
    give: "Marcar este trabalho",
    given: "Trabalho marcado: ver resultados",
    change: "Alterar o trabalho",
    minutes: (n: number): string => `${n} min`,
    steps: {
      rules: "Revê as regras e pede a dois alunos que joguem umas peças à vista de todos.",
      review: "Projeta o desafio mais difícil da semana passada e pergunta porque perde o erro mais comum.",
      slides: "Apresenta a ideia. Antes de cada diapositivo, pede à turma que diga o que vem a seguir.",
      worksheet: "Resolvam a pares: um propõe uma jogada e o outro procura a resposta.",
      warmUp: "Aqueçam com dois desafios, cada um por si e em silêncio.",
      games:
        "Joguem a pares, começando uma vez cada um. Quem vir a ideia de hoje no seu tabuleiro põe o dedo no ar.",
      rehearsal: "Ensaiem o campeonato com três rondas.",
      homework: "Pede a um aluno que resuma a ideia numa frase e marca o trabalho.",
    },
    rules: "As regras",
    lastResults: "Resultados da semana passada",
    slides: "Diapositivos",
    worksheet: "Ficha",
    tournament: "Novo torneio",
  },
  server: {
    about:
      "No servidor, os alunos entram uma só vez. O trabalho de cada semana chega aos seus dispositivos, e os resultados chegam-te a ti, sem enviar ligações.",
    host: "Pôr esta turma no servidor",
    keeps:
      "O servidor guarda então os nomes, os trabalhos e os resultados, até retirares a turma ou passarem 180 dias sem uso.",
    problems: {
      offline: "O servidor não responde. As tuas alterações ficam aqui e seguem quando ele responder.",
      missing:
        "O servidor não tem esta turma: foi retirada, expirou, ou o servidor arrancou com outra pasta de dados. Continua inteira neste computador.",
      full: "Esta turma encheu o seu espaço no servidor ou tem mais de 500 alunos. O que é novo fica neste computador até apagares séries ou alunos antigos.",
    },
    howToJoin:
      "Cada aluno entra uma só vez: lendo o seu cartão, ou com um código para a turma toda enquanto tiveres as entradas abertas.",
    open: "Abrir as entradas",
    close: "Fechar as entradas",
    closesItself: "Fecham sozinhas ao fim de duas horas. Depois, o código não mostra nenhum nome.",
    joined: (n: number, total: number): string => `Já entraram: ${n} de ${total}`,
    absent: (names: string): string => `Faltam: ${names}.`,
    byCard: "Com cartão",
    byCode: "Com o código",
    undo: "Anular",
    confirmUndo: (name: string): string =>
      `Não era ${name}? Esse dispositivo fica de fora. Se era o único, o que enviou é retirado.`,
    elsewhere: "Abrir esta secretária noutro computador",
    privateLink:
      "Esta ligação abre todas as turmas que tens neste servidor. Guarda-a como uma palavra-passe e nunca a projetes. Também as recupera se este navegador apagar os dados.",
    showLink: "Mostrar a ligação privada",
    withdraw: "Retirar do servidor",
    withdrawn:
      "A turma saiu do servidor. Continua neste computador, e o progresso de cada criança nos seus dispositivos.",
    deskLink: "A secretária de um professor",
    deskLinkNote: "As tuas turmas ficam neste computador, à vista de quem usar este navegador.",
    openDesk: "Abrir aqui a minha secretária",
    unknownDesk:
      "Este servidor não tem nenhuma turma para essa ligação. Confirma que está completa e que a turma continua no servidor.",
  },
};

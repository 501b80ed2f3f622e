import type * as en from "./en";

export const learn: typeof en.learn = {
  title: "Aprender",
  lessons: [
    {
      title: "Põe uma peça",
      task: "A primeira peça vai para onde quiseres. Escolhe a estrela, em b2, e depois um círculo.",
      done: "A tua peça aponta para uma casa. O teu rival tem de jogar aí mesmo.",
    },
    {
      title: "Aponta para a estrela",
      task: "A tua peça fica na casa marcada. Escolhe a estrela, em d2.",
      done: "Para dar dois passos é precisa uma peça de duas linhas.",
    },
    {
      title: "Salta por cima",
      task: "As peças pelo caminho não atrapalham. Aponta para a estrela, em d2.",
      done: "Três linhas, três passos, por cima das outras peças.",
    },
    {
      title: "Deixa-o sem espaço",
      task: "Aponta para uma casa com a fila e a coluna cheias.",
      done: "O teu rival não tem casa vazia para onde apontar, por isso ganhas.",
    },
    {
      title: "Deixa-o sem peças",
      task: "Já não há peças de uma linha. Manda o teu rival para onde só essas servem.",
      done: "O teu rival precisa de uma peça de uma linha e não há, por isso ganhas.",
    },
    {
      title: "Pensa mais à frente",
      task: "Deixa ao teu rival uma só resposta. Depois, ganha.",
      done: "Viste o que aí vinha. É assim que se ganham jogos.",
    },
  ],
  onePile: {
    title: "Um só monte",
    task: "O monte é comum. Gasta a última de uma linha e deixa o teu rival sem ela.",
    done: "Gastaste a última peça que servia. Já podes fazer um jogo!",
  },
  twoHands: {
    title: "Duas mãos",
    task: "No Faísca cada um tem as suas peças. Aponta para onde só sirva uma das tuas.",
    done: "Tu tens uma peça que serve, mas o teu rival não. Já podes fazer um jogo!",
  },
  missed: "Essa peça aponta para outro sítio. Procura a estrela.",
  passed: "Muito bem!",
  next: "Seguinte",
  finish: "Vamos jogar",
  done: "feita",
  allChapters: "Todos os capítulos",
};

export const course: typeof en.course = {
  chapters: {
    "two-hands": {
      slides: ({ key, lines }) => [
        `No Faísca cada um tem a sua mão de peças. Olha para as duas: tu ainda tens peças de ${lines}, e o teu rival não.`,
        `Aponta para ${key}. Daí, só uma peça de ${lines} chega a uma casa vazia.`,
        "Ganhaste! Tu podias jogar aí, mas o teu rival não pode usar as tuas peças.",
      ],
      first: "Ganha com esta peça. Que peças faltam na mão do teu rival?",
      later: "Procura um tipo de peça que tu tens e o teu rival não.",
      rule: () => "Para saberes o que o teu rival pode fazer, olha para a mão dele e não para a tua.",
    },
    counting: {
      slides: ({ key, reply, last, other, lines }) => [
        `Conta as peças antes de jogares. Aqui o teu rival já não tem nenhuma de ${lines}.`,
        `Aponta para ${key}. Daí até ${other} é precisa uma peça de ${lines}, por isso o teu rival só pode apontar para ${reply}.`,
        `Agora aponta para ${last}. Aí o teu rival volta a precisar de uma peça de ${lines}.`,
        "Ganhaste! Uma casa vazia não serve de nada sem a peça que lá chega.",
      ],
      first: "Ganha com esta peça. Conta primeiro: que peças já acabaram, ou estão quase?",
      later: "Conta: que peças vão faltar ao teu rival?",
      rule: () => "Conta as respostas para as quais o teu rival tem peça. Deixa-lhe o menos que puderes.",
    },
    "dead-end": {
      slides: ({ key, reply, last }) => [
        `Olha para ${last}. A sua única saída é ${reply}. Quando essa casa encher, ${last} fica um beco sem saída.`,
        `Aponta para ${key}. Daí o teu rival só pode apontar para ${reply}.`,
        `A tua peça enche ${reply}. Agora aponta para o beco sem saída, ${last}.`,
        "Ganhaste! Mas cuidado: um beco sem saída apanha qualquer um, até a ti.",
      ],
      first: "Ganha com esta peça. Encontra a casa sem saída.",
      later: "Procura uma casa que esteja quase a ficar sem saída.",
      rule: () => "Repara nos becos sem saída. Manda para lá o teu rival, e não deixes que te mande a ti.",
    },
    forcing: {
      slides: ({ key, reply, last, other }) => [
        `Se apontares para ${other}, o teu rival pode escolher entre muitas respostas. É difícil pensar em todas.`,
        `Se apontares para ${key}, só há uma resposta: ${reply}. Obrigas o teu rival a jogá-la.`,
        `Como já sabias a resposta, pudeste preparar a peça seguinte. Aponta para ${last}.`,
        "Ganhaste! Deixar uma só resposta nem sempre ganha: vê bem o que vem a seguir.",
      ],
      first: "O teu rival só tinha uma resposta, e já a jogou. Ganha com esta peça.",
      later: "Deixa ao teu rival uma só resposta.",
      rule: () => "Se não podes ganhar já, vê primeiro as jogadas que deixam uma só resposta.",
    },
    "run-out": {
      slides: ({ key, reply, last, lines }) => [
        `O teu rival só pode jogar mais uma peça de ${lines}. Podes obrigá-lo a gastá-la.`,
        `Aponta para ${key}. A única resposta é ${reply}, e gasta mesmo essa peça.`,
        `Já não a tem. Aponta para ${last}, onde só serve uma peça de ${lines}.`,
        "Ganhaste! Primeiro faz o teu rival gastar uma peça, depois manda-o para onde precisa dela.",
      ],
      first: "O teu rival acabou de gastar a última peça de um tipo. Ganha com esta peça.",
      later: "Faz o teu rival gastar a última peça de um tipo.",
      rule: () => "Se não podes ganhar já, tenta que o teu rival gaste a última peça de um tipo.",
    },
    "last-tile": {
      slides: ({ key, reply, last, other, lines }) => [
        `Só tens uma peça de ${lines}. Se a gastares agora para apontar para ${other}, perdes.`,
        `Guarda-a e aponta para ${key}. O teu rival só pode apontar para ${reply}.`,
        `Agora precisas dela! Só a tua peça de ${lines} chega a ${last}.`,
        "Ganhaste! Guardaste a tua última peça até precisares mesmo dela.",
      ],
      first: "Guardaste a tua última peça de um tipo. Agora ganha com ela.",
      later: "Guarda para depois a tua última peça de um tipo.",
      rule: () => "Guarda a tua última peça de cada tipo até precisares dela.",
    },
    opening: {
      slides: ({ rules }) =>
        rules === "classic"
          ? [
              "No Sinapsis, quem começa pode sempre ganhar. Mas a primeira peça tem de ser boa.",
              "Começa com 1 linha ou com 3 linhas. Em qualquer casa, assim continuas a poder ganhar.",
              "Se começares na borda com 2 linhas, deixas fugir a vitória.",
              "Se o teu rival começar assim, responde também com 2 linhas. Então és tu quem pode ganhar.",
            ]
          : [
              "No Faísca, quem joga em segundo pode sempre ganhar. Mas um descuido deita tudo a perder.",
              "Aqui ganha-se com uma peça de 3 linhas, e perde-se com todas as mais curtas.",
              "No início, o melhor costuma ser jogar 3 linhas. Guarda as peças curtas para depois.",
            ],
      first: "Um jogo pode acabar com muitas casas vazias. Ganha com esta peça.",
      later: "Escolhe uma jogada com que continues a poder ganhar. Que peça é melhor aqui?",
      rule: (rules) =>
        rules === "classic"
          ? "Começa com 1 ou 3 linhas. Se o teu rival começar na borda com 2 linhas, responde com 2."
          : "Joga cedo as tuas peças de 3 linhas, e guarda as curtas.",
    },
    regions: {
      slides: ({ key, other, last }) => [
        "As casas vazias formam duas regiões: nenhuma das peças que restam leva de uma à outra. Conta cada uma.",
        `Esta região tem duas casas. Se apontares para ${other}, o teu rival manda-te para a última e perdes.`,
        `Esta tem três: a do teu rival, a tua e outra vez a do teu rival. Aponta para ${key}.`,
        `Resta uma casa na região. Aponta para ${last}.`,
        "Ganhaste! Uma região nem sempre se enche, por isso, além de contar, confirma as jogadas.",
      ],
      later: "Conta as casas de cada região e escolhe uma ímpar.",
      rule: () =>
        "Quando as casas vazias se separarem em regiões, manda o teu rival para uma com um número ímpar de casas.",
    },
    colours: {
      slides: ({ key, other, last }) => [
        "Pensa num tabuleiro de xadrez: as casas rodeadas são de uma cor. Com 1 ou 3 linhas mudas de cor, e com 2 não.",
        `Há mais casas rodeadas do que lisas. Se apontares para ${other}, que é lisa, perdes.`,
        `Gasta a última de 2 linhas em ${key}. O teu rival terá de apontar para as lisas, que são poucas, e tu para as rodeadas.`,
        `Tu ainda tens uma casa rodeada: aponta para ${last}.`,
        "Ganhaste! O teu rival precisa de uma casa lisa e não chega a nenhuma.",
      ],
      later: "As casas rodeadas são de uma cor. De que cor há mais?",
      rule: () =>
        "Quando as peças de 2 linhas estiverem a acabar, aponta para a cor que tem mais casas vazias.",
    },
    "fighting-on": {
      slides: ({ key, other, reply, lines }) => [
        "Começaste tu, e aqui um rival perfeito ganhava-te. Mas as pessoas enganam-se, se lhes deres ocasião.",
        `Se apontares para ${other}, o teu rival só tem uma resposta e não pode falhar.`,
        `O que mais tens são peças de ${lines}. Gasta uma e deixa muitas respostas: aponta para ${key}.`,
        "Agora o teu rival tem de escolher, e cada casa rodeada deixa-lhe fugir a vitória.",
        `O teu rival apontou para ${reply}. Agora és tu quem pode ganhar!`,
      ],
      later: "O teu rival acabou de falhar.",
      rule: () =>
        "Gasta o tipo de peça que mais tens. Se estiveres a perder, deixa também muitas respostas ao teu rival.",
    },
  },
  tutorial: "Como se joga",
  idea: "A ideia",
  exercise: (n) => `Exercício ${n}`,
  count: (done, total) => `${done} de ${total}`,
  next: "Seguinte",
  tryIt: "Experimenta",
  goOn: "Usa o botão em baixo",
  kept: "Ainda podes ganhar. Continua a jogar ou escolhe Seguinte.",
  remember: "Lembra-te",
  chapterDone: "Capítulo concluído!",
  courseDone: "Acabaste o curso!",
  nextChapter: (name) => `A seguir: ${name}`,
  finishExercises: "Acaba os exercícios",
  advanced: "Para ir mais longe",
  trap: {
    task: "Estás a perder: monta uma armadilha. Gasta a peça que mais tens e deixa muitas respostas.",
    missed: "Assim facilitas a vida ao teu rival. Tenta outra.",
    passed: "Boa armadilha!",
    done: "Cada resposta rodeada dava-te a vitória.",
  },
  finish: {
    title: "Acaba o jogo",
    stage: (n) => `Etapa ${n}`,
    task: "Daqui podes vencer o Oráculo. Fá-lo sem erros nem dicas.",
    passed: "Venceste o Oráculo!",
    earlier: "A etapa seguinte começa mais cedo.",
    whole: "E desde o início. Tenta agora sem ninguém a conferir as tuas jogadas.",
    helped: "Chegaste lá com ajuda. Ganha sem ela para passares esta etapa.",
    again: "Outra vez",
    play: "Desafia o Oráculo",
  },
  practiseWeakest: (name) => `Pratica: ${name}`,
  weakestNote: "Foi aqui que mais falhaste.",
  practise: "Praticar",
  practiseNote: "Mais desafios com esta ideia",
};

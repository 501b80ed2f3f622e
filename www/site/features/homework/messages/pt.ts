import type * as en from "./en";

export const set: typeof en.set = {
  title: "Desafios",
  list: "Ver todos",
  handIn: "Entregar",
  askName: "Escreve o teu nome, para o teu professor saber de quem é este trabalho.",
  done: (name, n, total) => `${name}: ${n} de ${total} feitos.`,
  send: "Envia esta ligação ao teu professor, ou mostra-lhe o código.",
  unfinished: "Podes continuar, e voltar a entregar mais tarde.",
  notMe: (name) => `Não sou ${name}`,
  areYou: (name) => `És ${name}?`,
  myWork: "O trabalho é meu",
  whose: "De quem é este trabalho?",
  someoneElse: "És outra pessoa? Escreve o teu nome.",
  moveAnswers: (name) => `Fizeste algum destes desafios como ${name}? Marca-os e escolhe o teu nome.`,
  elsewhere: "Continuar noutro aparelho",
  elsewhereNote:
    "Abre esta ligação no teu outro aparelho, e o teu trabalho vai contigo. É só para ti: não a envies à turma.",
  openTheSet:
    "As tuas respostas já estão neste aparelho. Abre a ligação que o teu professor enviou, e continua.",
  give: "Dar à minha turma",
  homework: "Trabalho de casa",
  count: (done, total) => `${done} de ${total}`,
  partDone: "Feito!",
  chapterNote: "Faz todos os exercícios.",
  winNote: "Sem dicas e sem desfazer.",
  delivered: "O professor recebe o teu trabalho à medida que o fazes. Não tens de enviar nada.",
  goesByItself: "O teu trabalho segue sozinho para o professor assim que houver ligação.",
  byLink: "Entregar com uma ligação",
  tournament: "O teu torneio começou",
  enter: "Jogar",
  joinAgain: "Volta a entrar na tua turma",
};

import type { Translations } from "../site";

const en = {
  list: "All puzzles",
  handIn: "Hand in",
  askName: "Write your name, so that your coach knows whose work this is.",
  done: (name: string, n: number, total: number): string => `${name}: ${n} of ${total} done.`,
  send: "Send this link to your coach, or show them the code.",
  unfinished: "You can carry on, and hand in again later.",
  notMe: (name: string): string => `I am not ${name}`,
  whose: "Whose work this is",
  someoneElse: "Someone else",
  give: "Give it to my class",
  untitled: "A set of puzzles",
  begun: (n: number, total: number): string => `${n} of ${total} done`,
};

const es: typeof en = {
  list: "Ver todos",
  handIn: "Entregar",
  askName: "Escribe tu nombre, para que tu profe sepa de quién es este trabajo.",
  done: (name, n, total) => `${name}: ${n} de ${total} hechos.`,
  send: "Envía este enlace a tu profe, o enséñale el código.",
  unfinished: "Puedes seguir, y volver a entregar más tarde.",
  notMe: (name) => `No soy ${name}`,
  whose: "De quién es este trabajo",
  someoneElse: "De otra persona",
  give: "Darla a mi clase",
  untitled: "Una serie de problemas",
  begun: (n, total) => `Hechos: ${n} de ${total}`,
};

const pt: typeof en = {
  list: "Ver todos",
  handIn: "Entregar",
  askName: "Escreve o teu nome, para o teu professor saber de quem é este trabalho.",
  done: (name, n, total) => `${name}: ${n} de ${total} feitos.`,
  send: "Envia esta ligação ao teu professor, ou mostra-lhe o código.",
  unfinished: "Podes continuar, e voltar a entregar mais tarde.",
  notMe: (name) => `Não sou ${name}`,
  whose: "De quem é este trabalho",
  someoneElse: "De outra pessoa",
  give: "Dar à minha turma",
  untitled: "Uma série de desafios",
  begun: (n, total) => `Feitos: ${n} de ${total}`,
};

const fr: typeof en = {
  list: "Tout voir",
  handIn: "Rendre",
  askName: "Écris ton nom, pour que ton professeur sache à qui est ce travail.",
  done: (name, n, total) => `${name} : ${n} sur ${total}.`,
  send: "Envoie ce lien à ton professeur, ou montre-lui le code.",
  unfinished: "Tu peux continuer, et rendre de nouveau plus tard.",
  notMe: (name) => `Je ne suis pas ${name}`,
  whose: "À qui est ce travail",
  someoneElse: "À quelqu’un d’autre",
  give: "La donner à ma classe",
  untitled: "Une série de problèmes",
  begun: (n, total) => `Faits : ${n} sur ${total}`,
};

export const SET_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

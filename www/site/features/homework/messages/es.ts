import type * as en from "./en";

export const set: typeof en.set = {
  title: "Problemas",
  list: "Ver todos",
  handIn: "Entregar",
  askName: "Escribe tu nombre, para que tu profe sepa de quién es este trabajo.",
  done: (name, n, total) => `${name}: ${n} de ${total} hechos.`,
  send: "Envía este enlace a tu profe, o enséñale el código.",
  unfinished: "Puedes seguir, y volver a entregar más tarde.",
  notMe: (name) => `No soy ${name}`,
  areYou: (name) => `¿Eres ${name}?`,
  myWork: "Es mi trabajo",
  whose: "¿De quién es este trabajo?",
  someoneElse: "¿Eres otra persona? Escribe tu nombre.",
  moveAnswers: (name) => `¿Has hecho alguno de estos problemas como ${name}? Márcalos y elige tu nombre.`,
  elsewhere: "Seguir en otro aparato",
  elsewhereNote:
    "Abre este enlace en tu otro aparato y tu trabajo irá contigo. Es solo para ti: no lo envíes a la clase.",
  openTheSet: "Tus respuestas ya están en este aparato. Abre el enlace que te envió tu profe y sigue.",
  give: "Darla a mi clase",
};

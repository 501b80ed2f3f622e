import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const queue: typeof en.queue = {
  introduction:
    "Programa aquí tus problemas y pon el bloque «Sinapsis: Problema semanal» en una página, una sola vez. Cada problema se abre en su primera fecha, y su solución aparece en la segunda.",
  add: "Añadir problemas",
  firstOpens: "El primero se abre el",
  found: "Elegidos para ti",
  grade: "Dificultad",
  weeks: "Semanas",
  foundNote: "Cada uno tiene una sola jugada ganadora, y ninguno se repite.",
  find: "Buscar y programar",
  own: "Los tuyos",
  source: "Enlace, estudio o jugadas",
  ownNote:
    "Pega un problema o una serie entera de la web de Sinapsis. Tus comentarios aparecen con la solución.",
  queueOwn: "Comprobar y programar",
  working: (number, total) => `Resolviendo ${number} de ${total}…`,
  added: (count, day) =>
    plural(count, {
      one: `Un problema programado para el ${day}.`,
      other: `${count} problemas programados desde el ${day}.`,
    }),
  nothingNew: "Ya los tienes todos. Elige otra dificultad o pega otro problema.",
  isOver:
    "Esa partida está terminada. En el editor, marca con ! la jugada que hay que encontrar y vuelve a pegar el enlace.",
  known: "Ese problema ya está programado o publicado.",
  tooMany: (limit) => `Añade hasta ${limit} problemas cada vez.`,
  queue: "Programados",
  emptyQueue: "No hay ningún problema abierto ni en espera.",
  past: (count) => `Problemas anteriores (${count})`,
  more: "Mostrar más",
  open: "Abierto",
  untitled: "Sin título",
  earlier: "Adelantar",
  postpone: "Saltar una semana",
  remove: "Quitar",
  removeAll: "Quitar de todas las semanas",
  removeProblem: "Quitar problema",
  removed: "Problema quitado.",
  saved: "Guardado.",
  undo: "Deshacer",
  solution: "Solución",
  dates: "Fechas",
  opens: "Se abre el",
  reveals: "Solución el",
  save: "Guardar",
  answers: "Respuestas",
  noAnswers: "Nadie ha respondido.",
  right: (move) => `${move}, acierto`,
  wrong: (move) => `${move}, fallo`,
  countsAs: (name) => `cuenta como ${name}`,
  join: (name) => `Es la misma persona que ${name}`,
  separate: "Es otra persona",
  removeAnswer: (name) => `Quitar la respuesta de ${name}`,
  answerRemoved: (name) => `Se ha quitado la respuesta de ${name}.`,
  allRemoved: (name) => `Se han quitado todas las respuestas de ${name}.`,
  refusals: {
    gone: "Ese problema se ha borrado. Recarga la página.",
    "bad-dates": "La solución tiene que llegar después del día en que se abre el problema.",
    "not-saved": "No se ha podido hacer.",
  },
};

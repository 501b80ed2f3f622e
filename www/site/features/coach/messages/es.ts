import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const coach: typeof en.coach = {
  sealed: {
    title: "Una entrega sellada",
    forDesk: (title, desk) =>
      `Este es el trabajo de alguien en «${title}». Solo puede leerlo quien lleva la mesa ${desk}.`,
    ifChild:
      "Si es tu trabajo, abre antes aquí tu tarjeta. O elige «Seguir en otro aparato» donde lo entregaste.",
    ifCoach:
      "Si eres su profe, usa el navegador en el que creaste el enlace de la serie, o importa aquí su copia de seguridad.",
  },
  ownReport:
    "Estos resultados son lo que cada alumno declara desde su dispositivo. Nada comprueba quién ha hecho el trabajo.",
  home: {
    desk: (codes) =>
      `Las entregas van selladas para esta mesa, ${codes}. Su llave va en la copia de seguridad.`,
    homework: "Deberes",
    steps: [
      "Elige unos problemas y dale a la clase un solo enlace.",
      "Cada alumno los resuelve y entrega su propio enlace.",
      "Abre esos enlaces, o pega aquí el chat entero, para ver cómo le ha ido a la clase.",
    ],
    newSet: "Nueva serie",
    handIns: (n) => plural(n, { one: `${n} entrega`, other: `${n} entregas` }),
    classes: "Clases",
    newClass: "Nueva clase",
  },
  inbox: {
    deleted: (names) => `Borrado antes, y no se ha añadido: ${names}.`,
    notStored:
      "No se ha recibido nada: el almacenamiento del navegador está lleno o bloqueado. Haz sitio y vuelve a pegar los enlaces.",
    foreign: (n, desk) =>
      plural(n, {
        one: `${n} entrega está sellada para la mesa ${desk}.`,
        other: `${n} entregas están selladas para la mesa ${desk}.`,
      }),
    paste: "Pega enlaces de entrega, o un chat entero",
    none: "En este texto no hay ningún enlace de entrega.",
    children: (n) => `${n} alumnos`,
    taken: (names) => `Recibido: ${names}.`,
    stale: (names) => `Ya estaba, o hay una entrega posterior: ${names}.`,
    damaged: (line, sender, fault) => `Línea ${line}${sender && ` (${sender})`}: ${fault}`,
    cut: "al enlace le falta el final.",
    changed: "una parte del enlace ha cambiado.",
    newer: "el enlace necesita un Sinapsis más nuevo.",
    askAgain: "Pídelo otra vez.",
  },
  class: {
    update: "Actualizar la clase",
    added: (n) => plural(n, { one: `${n} alumno nuevo.`, other: `${n} alumnos nuevos.` }),
    renamed: (names) => `Cambian de nombre: ${names}.`,
    missing: (names) => `No están en esta lista: ${names}.`,
    add: "Añadir a la clase",
    pupils: (n) => plural(n, { one: `${n} alumno`, other: `${n} alumnos` }),
    already: (n) =>
      plural(n, {
        one: `${n} nombre ya estaba en la clase. Si es otra persona, añade un apellido o una inicial.`,
        other: `${n} nombres ya estaban en la clase.`,
      }),
    printCards: "Imprimir las tarjetas",
    cardsNote:
      "Quien abre su tarjeta entrega con su nombre desde cualquier dispositivo. Elige un nombre para enviar una sola.",
    cardNote: "La tarjeta de este alumno. Envíasela solo a él, no a toda la clase.",
    onCard: "Escanéalo una vez en cada aparato donde hagas los deberes. Es solo para ti.",
    changePupil: "Renombrar, unir o quitar",
    removePupil: "Quitar de la clase",
    untitled: "Clase",
    title: "Nombre de la clase",
    example: "5.º A",
    remove: "Borrar esta clase",
    confirm: (title) => `¿Borrar «${title}» y su lista de nombres? Las entregas se conservan.`,
  },
  set: {
    untitled: "Serie de problemas",
    tabs: { puzzles: "Problemas", link: "Enlace", results: "Resultados" },
    example: "Semana 3: sin salida",
    count: (n) =>
      n === 0 ? "Aún no hay problemas" : plural(n, { one: `${n} problema`, other: `${n} problemas` }),
    own: "Problema mío",
    elsewhere: "No está en este dispositivo",
    absent:
      "Un problema de esta serie no está en este dispositivo. Abre aquí el enlace de la serie y elige «Ver todos» y luego «Darla a mi clase».",
    dropped: "Se ha quitado el problema.",
    give: "Obtener el enlace",
    remove: "Borrar esta serie",
    confirm: (title, handIns) => `¿Borrar «${title}»${handIns > 0 ? ", con todas sus entregas" : ""}?`,
  },
  picker: {
    title: "Añadir problemas",
    sources: { collection: "Colección", ids: "Por código", studies: "Mis estudios" },
    count: "Cuántos",
    ids: "Códigos de los problemas",
    idsNote: "El código de un problema está en su enlace y en su hoja.",
    study: "Estudio",
    studyNote: "Cada posición del estudio con victoria demostrada se convierte en un problema.",
    noStudies: "Aún no tienes estudios. Crea tus propios problemas en Más, en Mis estudios.",
    added: (n) => plural(n, { one: `${n} problema añadido.`, other: `${n} problemas añadidos.` }),
    already: "Un problema solo entra una vez en cada serie.",
    noMore: "No hay más de este tipo.",
    notWins: (n) =>
      plural(n, {
        one: `${n} posición no tiene victoria demostrada y se ha quedado fuera.`,
        other: `${n} posiciones no tienen victoria demostrada y se han quedado fuera.`,
      }),
  },
  link: {
    noKey:
      "El almacenamiento del navegador está lleno o bloqueado y no puede guardar la llave que abre las entregas. No se ha creado el enlace.",
    empty: "Añade primero algunos problemas.",
    note: "Envía el enlace a la clase, o proyecta el código. Si cambias la serie, reparte su nuevo enlace: los alumnos conservan lo que han hecho.",
    worksheet: "Imprimir una hoja",
    tryIt: "Verla como un alumno",
    again: "Volver a darla",
    againNote: "Así se crea una copia con su propio enlace y la tabla vacía, para otra clase u otra semana.",
    copied: "Esta es la copia. La primera serie conserva sus resultados.",
  },
  results: {
    unknown: (name) => `¿Quién es «${name}»?`,
    unknownNote: "Dilo una vez y se recordará.",
    class: "Clase",
    noClass: "Ninguna",
    addClass: "Añade una clase para ver quién falta por entregar",
    empty: "Aún no ha entregado nadie.",
    handedIn: (n, total) => `Entregas: ${n} de ${total}.`,
    missing: (names) => `Por entregar: ${names}.`,
    hardest: (number) => `El más difícil: el problema ${number}`,
    struggled: (n) =>
      plural(n, {
        one: `${n} alumno no lo sacó a la primera.`,
        other: `${n} alumnos no lo sacaron a la primera.`,
      }),
    puzzle: (number) => `Problema ${number}`,
    name: "Nombre",
    total: "Total",
    date: "Entrega",
    solved: "Resueltos",
    mistakes: "Errores",
    hints: "Pistas",
    solvedBy: "Lo resolvieron",
    notHandedIn: "Sin entregar",
    unlisted: "no está en la clase",
  },
  child: {
    who: "¿Quién es?",
    nobody: "Nadie de esta clase",
    nobodyElse: "Nadie más de esta tabla",
    from: (name, date) => `Entregado como «${name}»: ${date}`,
    wrong: (move) => `Primera jugada errónea: ${move}.`,
    remove: "Borrar esta entrega",
  },
  mistake: {
    made: (number, n, total) =>
      `Problema ${number}: ${n} de ${total} ${plural(n, { one: "jugó", other: "jugaron" })} así`,
    none: (number) => `Problema ${number}: sin errores`,
    next: "Siguiente jugada errónea",
  },
};

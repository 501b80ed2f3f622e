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
    scan: "Cámara",
    scanNote: "Cada alumno elige «Entregar» y te enseña el cuadrado de su pantalla.",
    photo: "Hacer una foto del cuadrado",
    unread: "No se lee ningún cuadrado en esa foto. Prueba más cerca y sin reflejos.",
    otherCode: "Ese cuadrado no es una entrega.",
    scanned: (n: number): string =>
      plural(n, { one: `${n} entrega hasta ahora.`, other: `${n} entregas hasta ahora.` }),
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
    namesakes: (name) =>
      `Hay varios alumnos que se llaman ${name}. Elige uno y añade un apellido o una inicial.`,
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
    tabs: {
      season: "Temporada",
      weeks: "Semanas",
      class: "Alumnos",
      server: "Servidor",
    },
    export: "Exportar esta clase",
    replaceCard: "Sustituir una tarjeta perdida",
    confirmReplace: (name: string): string =>
      `¿Hacer una tarjeta nueva para ${name}? La anterior deja de servir, igual que los dispositivos que entraron con su nombre. Su trabajo se conserva.`,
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
    give: "Obtener el enlace",
    remove: "Borrar esta serie",
    tasks: (n: number): string => plural(n, { one: `${n} tarea`, other: `${n} tareas` }),
  },
  picker: {
    title: "Añadir problemas",
    sources: {
      collection: "Colección",
      ids: "Por código",
      studies: "Mis estudios",
      tasks: "Tareas",
    },
    count: "Cuántos",
    ids: "Códigos de los problemas",
    idsNote: "El código de un problema está en su enlace y en su hoja.",
    study: "Estudio",
    studyNote: "Cada posición del estudio con victoria demostrada se convierte en un problema.",
    noStudies: "Aún no tienes estudios. Crea tus propios problemas en Para profesores, en Mis estudios.",
    added: (n) => plural(n, { one: `${n} problema añadido.`, other: `${n} problemas añadidos.` }),
    already: "Un problema solo entra una vez en cada serie.",
    noMore: "No hay más de este tipo.",
    notWins: (n) =>
      plural(n, {
        one: `${n} posición no tiene victoria demostrada y se ha quedado fuera.`,
        other: `${n} posiciones no tienen victoria demostrada y se han quedado fuera.`,
      }),
    task: "Un capítulo o una victoria",
    taskAdded: "Tarea añadida.",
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
    give: "Mandársela a la clase",
    given: "La clase la tiene en su primera pantalla, y los resultados llegan solos.",
    takeBack: "Quitarla de sus pantallas",
    aids: "Pistas y soluciones",
    off: "No",
    on: "Permitidas",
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
    handInOf: (name) => `la entrega de ${name}`,
  },
  mistake: {
    made: (number, n, total) =>
      `Problema ${number}: ${n} de ${total} ${plural(n, { one: "jugó", other: "jugaron" })} así`,
    none: (number) => `Problema ${number}: sin errores`,
    next: "Siguiente jugada errónea",
  },
  season: {
    empty: "Cada semana que mandes tendrá aquí su columna, y cada torneo su resultado.",
    noPupils: "Esta clase aún no tiene alumnos.",
    key: "Cada semana muestra los aciertos a la primera. «–» es sin entregar y «…», a medias. La flecha compara las últimas semanas de cada alumno con las primeras, respecto a la clase.",
    trend: "Evolución",
    trends: {
      rising: "Mejora",
      steady: "Estable",
      falling: "Baja",
    },
    weakest: "Tema más flojo",
    tournaments: "Torneos",
    place: (number: number, total: number): string => `${number}.º de ${total}`,
    soFar: "por ahora",
    needHelp: "Quién necesita ayuda",
    nobody: "Nadie, por ahora.",
    concerns: {
      missing: "No ha entregado últimamente.",
      low: "Tiene menos de la mitad de los deberes bien a la primera.",
      falling: "Se está quedando atrás respecto a la clase.",
    },
    shortlist: "Candidatos para el campeonato",
    shortlistNote:
      "Los deberes y los torneos pesan lo mismo. Los deberes se hacen sin vigilancia: deja que los primeros lo decidan jugando.",
    homeworkShare: (share: string): string => `Deberes: ${share}`,
    rightFirstTime: "Aciertos a la primera",
    right: (n: number, total: number): string => `${n} de ${total} a la primera`,
    missed: (names: string): string => `Con fallos: ${names}.`,
    undone: (names: string): string => `Sin hacer: ${names}.`,
    unknown: (n: number): string =>
      plural(n, { one: `Di de quién es ${n} entrega.`, other: `Di de quién son ${n} entregas.` }),
    tournament: "Torneo",
  },
  weeks: {
    plan: "Planificar las semanas",
    about: "Indica la fecha del campeonato y tendrás una sesión y deberes para cada semana hasta entonces.",
    date: "Fecha del campeonato",
    wrongDate: (n: number): string =>
      `Elige una fecha a partir de hoy. Una temporada dura ${n} semanas como mucho.`,
    title: (number: number, topic: string): string => `Semana ${number}: ${topic}`,
    contents: "La sesión, sus diapositivas y su hoja de problemas",
    give: "Mandar estos deberes",
    given: "Deberes mandados: ver resultados",
    change: "Cambiar los deberes",
    minutes: (n: number): string => `${n} min`,
    steps: {
      rules: "Repasa las reglas y pide a dos alumnos que jueguen unas fichas a la vista de todos.",
      review:
        "Proyecta el problema más difícil de la semana pasada y pregunta por qué pierde el error más común.",
      slides: "Presenta la idea. Antes de cada diapositiva, que la clase diga qué viene después.",
      worksheet: "Resolved por parejas: uno propone una jugada y el otro busca la respuesta.",
      warmUp: "Calentad con dos problemas, a solas y en silencio.",
      games:
        "Jugad por parejas, empezando una vez cada uno. Quien vea la idea de hoy en su tablero levanta la mano.",
      rehearsal: "Ensayad el campeonato con tres rondas.",
      homework: "Pide a un alumno que resuma la idea en una frase y manda los deberes.",
    },
    rules: "Las reglas",
    lastResults: "Resultados de la semana pasada",
    slides: "Diapositivas",
    worksheet: "Hoja de problemas",
    tournament: "Nuevo torneo",
  },
  server: {
    about:
      "En el servidor, los alumnos entran una sola vez. Los deberes de cada semana llegan a sus dispositivos, y sus resultados a ti, sin enviar enlaces.",
    host: "Subir esta clase al servidor",
    keeps:
      "El servidor guarda entonces los nombres, los deberes y los resultados, hasta que retires la clase o pasen 180 días sin usarla.",
    problems: {
      offline: "El servidor no responde. Tus cambios se guardan aquí y se enviarán cuando responda.",
      missing:
        "El servidor no tiene esta clase: se retiró, caducó o el servidor se inició con otra carpeta de datos. Sigue entera en este ordenador.",
      full: "Esta clase ha llenado su espacio en el servidor o tiene más de 500 alumnos. Lo nuevo se queda en este ordenador hasta que borres series o alumnos antiguos.",
    },
    howToJoin:
      "Cada alumno entra una sola vez: escaneando su tarjeta, o con un código para toda la clase mientras tengas abierta la entrada.",
    open: "Abrir la entrada",
    close: "Cerrar la entrada",
    closesItself: "Se cierra sola a las dos horas. Después, el código no muestra ningún nombre.",
    joined: (n: number, total: number): string => `Han entrado: ${n} de ${total}`,
    absent: (names: string): string => `Faltan: ${names}.`,
    byCard: "Con tarjeta",
    byCode: "Con el código",
    undo: "Deshacer",
    confirmUndo: (name: string): string =>
      `¿No era ${name}? Ese dispositivo queda fuera. Si era el único, se retira lo que envió.`,
    elsewhere: "Abrir esta mesa en otro ordenador",
    privateLink:
      "Este enlace abre todas las clases que tienes en este servidor. Guárdalo como una contraseña y no lo proyectes nunca. También las recupera si este navegador borra sus datos.",
    showLink: "Mostrar el enlace privado",
    withdraw: "Retirarla del servidor",
    withdrawn:
      "La clase ya no está en el servidor. Sigue en este ordenador, y el progreso de cada alumno, en sus dispositivos.",
    deskLink: "La mesa de un profesor",
    deskLinkNote: "Tus clases quedarán en este ordenador, a la vista de quien use este navegador.",
    openDesk: "Abrir aquí mi mesa",
    unknownDesk:
      "Este servidor no tiene ninguna clase para ese enlace. Comprueba que está completo y que la clase sigue en el servidor.",
  },
};

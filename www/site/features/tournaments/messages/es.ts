import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const desk: typeof en.desk = {
  collided: {
    round: (number) => `Ronda ${number}`,
    absent: "ausente",
  },
  untitled: "Torneo",
  systems: {
    swiss: "Suizo",
    "round-robin": "Liga",
    knockout: "Eliminatoria",
  },
  list: {
    intro:
      "Pega una lista de nombres y aquí se empareja cada ronda y se lleva la clasificación. No hace falta conexión.",
    missing: "Ese torneo no está en este navegador. Si tienes su archivo, ábrelo aquí.",
    unreadable:
      "Ese archivo no es un torneo, está dañado o necesita un Sinapsis más nuevo. No ha cambiado nada.",
  },
  plan: {
    title: "Nuevo torneo",
    example: "Copa de primavera",
    addClass: (title, n) => `+ ${title || "Clase"} (${n})`,
    system: "Sistema",
    about: {
      swiss: "Todos juegan todas las rondas, contra alguien con puntos parecidos.",
      "round-robin": "Todos juegan una vez contra todos.",
      knockout: "Solo siguen quienes ganan.",
    },
    suggested: (players, n) =>
      `Para ${players} jugadores ${plural(n, { one: `basta ${n} ronda`, other: `bastan ${n} rondas` })}.`,
    needed: (players, n) =>
      `Con ${players} jugadores ${plural(n, { one: `es ${n} ronda`, other: `son ${n} rondas` })}.`,
    tie: "Cada cruce",
    oneGame: "Una partida",
    bestOfThree: "Al mejor de tres",
    tooFew: "Un torneo necesita entre 2 y 500 nombres.",
  },
  desk: {
    tabs: {
      rounds: "Rondas",
      standings: "Clasificación",
      players: "Jugadores",
      display: "Proyector",
    },
    options: "Opciones del torneo",
    save: "Guardar el archivo del torneo",
    remove: "Borrar este torneo",
    confirm: (title) => `¿Borrar «${title}», con todos sus resultados?`,
    unsaved:
      "El almacenamiento del navegador está lleno o bloqueado, y los últimos cambios solo están en esta pestaña. Guarda el archivo antes de cerrarla.",
    tooMany: "Un torneo admite hasta 500 jugadores. No ha cambiado nada.",
    refused: "Ahora no se puede hacer eso. Mira quién está presente en Jugadores.",
  },
  rounds: {
    end: "Terminar el torneo ahora",
    confirmEnd: "¿Terminar el torneo? Las partidas sin resultado no contarán.",
    reopen: "Reabrir el torneo",
    name: (n, total) => `Ronda ${n}${total ? ` de ${total}` : ""}`,
    final: "Final",
    table: (n) => `Mesa ${n}`,
    game: (n) => `partida ${n}`,
    how: "Toca a quien ha ganado. Otro toque borra el resultado.",
    starts: "empieza",
    absent: "no se presentó",
    bye: "Descansa",
    rematch: "Ya se han enfrentado antes.",
    options: "Más",
    missing: (n, round) =>
      `${plural(n, { one: `Falta ${n} resultado`, other: `Faltan ${n} resultados` })} de la ronda ${round}.`,
    pair: (n) => `Emparejar la ronda ${n}`,
    finished: "El torneo ha terminado.",
    seeStandings: "Ver la clasificación final",
    oneMore: "Jugar una ronda más",
    takeBack: "Deshacer la ronda",
    confirmTakeBack: (n) => `¿Deshacer la ronda ${n}? Se perderán sus resultados y sus partidas.`,
    fillBye: (late, other) => `Emparejar a ${late} con ${other}, que descansa`,
    wronglyAdvanced: (names) =>
      `Sigue en juego tras haber perdido: ${names}. Para emparejar a quien corresponde, deshaz las rondas posteriores.`,
  },
  table: {
    playHere: "Jugarla en este dispositivo",
    seeGame: "Ver la partida",
    backToRound: "Volver a la ronda",
    didNotCome: (name) => `${name} no se presentó`,
    neitherCame: "No se presentó nadie",
    byeScores: "No hay rival para este jugador, que suma un punto.",
    byeGoesOn: "No hay rival para este jugador, que pasa a la ronda siguiente.",
    swap: "Cambiar a",
    swapWith: "Por",
    swapStart: "Cambiar quién empieza",
    swapPlaces: "Intercambiar sus puestos",
  },
  live: {
    start: "Jugar esta ronda en directo",
    about:
      "Cada mesa recibe un código, que sale en el proyector. Los dos jugadores lo escriben en sus dispositivos, y los resultados se anotan solos.",
    confirm: "Repartir los códigos",
    boards: "Partidas en directo",
    where: (address) => `Los jugadores abren ${address} y eligen «En directo».`,
    noAnswer: "El servidor no responde. Se sigue intentando, y los resultados se pueden anotar a mano.",
    notJoined: "aún no ha entrado",
    won: "ha ganado",
    resigned: "abandono",
    time: "sin tiempo",
    gone: "El servidor ya no tiene esta partida.",
    watch: "Ver la partida en directo",
    newCode: "Empezar de nuevo con otro código",
    confirmNewCode:
      "¿Empezar de nuevo esta partida? Los jugadores necesitarán el código nuevo, y la anterior no contará.",
    qr: "Código QR de la página donde se escribe el código",
  },
  players: {
    remove: "Quitar del torneo",
    confirmRemove: (name) =>
      `¿Quitar a ${name} del torneo? Si la primera ronda no tiene resultados, se vuelve a sortear.`,
    late: "Quien llega tarde",
    added: (name) => `${name} juega desde la próxima ronda, o ya si alguien descansa: mira en Rondas.`,
    addedToKnockout: (name) =>
      `${name} solo puede entrar en la primera ronda. Deshazla, o dale el puesto de un descanso en Rondas.`,
    present: (n, total) => `${n} de ${total} presentes`,
    how: "Desmarca a quien se vaya o falte a una ronda. Vale desde la ronda siguiente.",
    starts: (n, total) => `Empezó ${n} de ${total}`,
    name: "Nombre",
    groupNote: "El colegio o la familia va entre paréntesis, tras el nombre.",
  },
  standings: {
    final: "Clasificación final",
    during: (n) => `Clasificación durante la ronda ${n}`,
    after: (n) => `Clasificación tras la ronda ${n}`,
    rank: "Puesto",
    name: "Nombre",
    group: "Colegio o familia",
    order: {
      swiss:
        "Cuentan los puntos, luego el Buchholz y luego el progresivo. Quienes empatan en los tres comparten puesto.",
      "round-robin":
        "Cuentan los puntos, luego las partidas entre los empatados y luego el Sonneborn-Berger.",
      knockout: "Queda delante quien llega más lejos. Quienes caen en la misma ronda comparten puesto.",
    },
    bracket: "Cuadro",
    diplomas: "Diplomas",
    forSite: "Para la web del club",
    paste: "Pega esto en un bloque HTML. Es una tabla sencilla, que toma el aspecto de tu web.",
    saveHtml: "Guardar como archivo",
  },
  figures: {
    points: ["Puntos", "Una victoria, una victoria por incomparecencia y un descanso valen uno."],
    buchholz: ["Buchholz", "La suma de los puntos de los rivales: premia a quien los tuvo más fuertes."],
    progressive: [
      "Progresivo",
      "La suma de los puntos que se llevaban tras cada ronda: premia ganar pronto.",
    ],
    direct: ["Resultado particular", "Las victorias contra quienes tienen los mismos puntos."],
    sonnebornBerger: ["Sonneborn-Berger", "La suma de los puntos de los rivales vencidos."],
    games: ["Partidas", "Cuántas ha jugado, sin incomparecencias ni descansos."],
    starts: ["Salidas", "Cuántas veces puso la primera ficha. No desempata."],
  },
  cross: {
    title: "Tabla cruzada",
    round: (n) => `R${n}`,
    key: "1 es victoria y 0, derrota; + y − son descanso o incomparecencia. ▴ marca quién empezó, y el número pequeño es la fila del rival.",
    started: "empezó",
    outcomes: {
      open: "En juego",
      bye: "Descanso",
      won: "Victoria",
      lost: "Derrota",
      forfeitWon: "Victoria por incomparecencia",
      forfeitLost: "No se presentó",
    },
  },
  projector: {
    startsAgainst: (name) => `empieza contra ${name}`,
    open: "Abrir la ventana del proyector",
    how: "Arrastra esa ventana a la segunda pantalla. Sigue todo lo que hagas aquí.",
    shows: "Qué muestra",
    screens: {
      names: "Por nombre",
      tables: "Por mesa",
      standings: "Clasificación",
      podium: "Podio",
    },
    timer: "Reloj de la ronda",
    minutes: "Minutos",
    start: "Iniciar",
    pause: "Pausar",
    reset: "Reiniciar",
    timeUp: "Tiempo",
    against: (name) => `contra ${name}`,
    fullScreen: "Pantalla completa",
  },
  print: {
    noPlaces:
      "Aún no hay ningún puesto decidido. Anota o corrige los últimos resultados, o termina el torneo en Rondas.",
    title: "Imprimir el torneo",
    sheets: {
      pairings: "Emparejamientos",
      slips: "Actas",
      standings: "Clasificación",
      podium: "Diplomas del podio",
      diplomas: "Diplomas para todos",
    },
    headings: ["Mesa", "Empieza", "Resultado", "Responde"],
    tick: "Marcad a quien gane.",
    tickEach: "Marcad a quien gane cada partida. Empezad por turnos.",
    signatures: "Firmas de los dos jugadores",
    diploma: "Diploma",
    awardedTo: "otorgado a",
    forPlace: (rank, game) =>
      `por el ${["primer", "segundo", "tercer"][rank - 1]} puesto en el torneo de ${game}`,
    forPlaying: (game) => `por su participación en el torneo de ${game}`,
    organiser: "La organización",
  },
};

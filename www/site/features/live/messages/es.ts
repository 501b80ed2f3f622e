import type * as en from "./en";

export const live: typeof en.live = {
  code: {
    label: "¿Tienes un código?",
    open: "Entrar",
    length: "Un código tiene seis letras o cifras.",
  },
  name: {
    optional: "Si quieres",
  },
  lobby: {
    create: "Invita a alguien",
    getCode: "Obtener un código",
    unfinished: "Sin terminar",
    waiting: "Esperando rival",
  },
  invitation: {
    title: "Invita a alguien",
    how: "La otra persona abre el enlace, o escribe este código en «En directo».",
    waiting: "La partida empieza cuando entre.",
    cancel: "Cancelar la invitación",
  },
  join: {
    invitedBy: (name) => `${name} te invita a jugar`,
    invited: "Te invitan a jugar",
    who: "¿Quién eres?",
    clock: (time) => `${time} por jugador`,
    noClock: "Sin reloj",
    youStart: "Empiezas tú",
    rivalStarts: "Empieza tu rival",
    play: "Jugar",
    iAm: (name) => `Soy ${name}`,
    isHere: (name) => `${name} ya ha entrado`,
    watch: "Solo mirar",
  },
  board: {
    lowTime: "Te queda poco tiempo.",
    spectators: "Con el código, cualquiera puede mirar",
    resign: "Abandonar",
    confirm: "¿Abandonar y perder la partida?",
    keepPlaying: "Seguir jugando",
    rematch: "Revancha",
    accept: "Aceptar",
    watchRematch: "Ver la revancha",
    another: "Otra partida",
  },
  status: {
    connecting: "Conectando…",
    reconnecting: "Reconectando…",
    sending: "Enviando…",
    watching: "Estás mirando esta partida.",
    rival: "Tu rival",
    absent: (name) => `${name} aún no ha entrado.`,
    away: (name) => `${name} se está reconectando.`,
    resigned: (name) => `${name} ha abandonado.`,
    time: (name) => `${name} se ha quedado sin tiempo.`,
    you: {
      resigned: "Has abandonado.",
      time: "Te has quedado sin tiempo.",
    },
    rematchOffered: (name) => `${name} quiere la revancha.`,
  },
  problems: {
    "no-server":
      "Para jugar en directo hace falta un servidor, y esta copia de Sinapsis no lo tiene. Abre la dirección que te dio tu profesor o tu club.",
    "no-answer": "El servidor no responde. Comprueba la conexión.",
    "unknown-game":
      "Ninguna partida tiene ese código. Revísalo letra por letra. Las partidas se borran a los 30 días.",
    full: "Otra persona ha ocupado ese sitio.",
    "game-over": "Esa partida ha terminado.",
    "slow-down": "Ha habido demasiados intentos desde esta red. Espera un momento.",
    busy: "El servidor no puede hacerlo ahora. Prueba otra vez en un momento.",
  },
};

import type * as en from "./en";

export const server: typeof en.server = {
  code: {
    label: "¿Tienes un código?",
    open: "Entrar",
    length: "Un código tiene seis u ocho letras o cifras.",
  },
  problems: {
    "no-server":
      "Esto necesita un servidor, y esta copia de Sinapsis no lo tiene. Abre la dirección que te dio tu profesor o tu club.",
    "no-answer": "El servidor no responde. Comprueba la conexión.",
    "unknown-game":
      "Ninguna partida tiene ese código. Revísalo letra por letra. Las partidas se borran a los 30 días.",
    full: "Otra persona ha ocupado ese sitio.",
    "game-over": "Esa partida ha terminado.",
    "slow-down": "Ha habido demasiados intentos desde esta red. Espera un momento.",
    busy: "El servidor no puede hacerlo ahora. Prueba otra vez en un momento.",
    begun: "Esa partida ya ha empezado.",
    paused: "La partida está en pausa.",
    "unknown-class": "Ninguna clase ni torneo tiene ese código. Revísalo letra a letra.",
    closed: "Ahora no se puede entrar. Pide a tu profesor que abra la entrada, o usa tu tarjeta.",
  },
  join: {
    title: "Entrar en una clase",
    description: "Con el código que muestra tu profesor.",
  },
  where: (address) => `Escanea el cuadrado, o abre ${address}, elige «En directo» y escribe:`,
  qr: "Código QR para entrar",
  network: "Dirección de este ordenador en la red de los alumnos",
};

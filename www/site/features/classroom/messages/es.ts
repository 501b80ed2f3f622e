import type * as en from "./en";

export const classroom: typeof en.classroom = {
  title: "Sinapsis está en marcha",
  invitation: "En cada tableta, escanea el cuadrado o escribe esta dirección:",
  qr: "Código QR de la dirección de este ordenador",
  waiting: "Todavía no se ha conectado ningún otro aparato.",
  reached: "Funciona: ya se ha conectado otro aparato.",
  noNetwork:
    "Este ordenador no está en ninguna red, así que las tabletas no llegan a él. Conéctalo a la misma wifi que las tabletas, o al punto de acceso de un móvil. La dirección aparecerá aquí. No hace falta internet.",
  takenPort: (port) =>
    `Otro programa ocupa la dirección de siempre (puerto ${port}), así que la de hoy es distinta. Los navegadores guardan el trabajo por dirección: parecerá que faltan el tuyo y el de los alumnos, pero no se han perdido. Para recuperarlos, reinicia este ordenador y abre Sinapsis lo primero.`,
  keepPort: "Usar siempre la dirección de hoy",
  newHost: (earlier) =>
    `Este ordenador tiene una dirección nueva en la red: antes era ${earlier}. Si tu clase está en el servidor, imprime otra vez sus tarjetas: con ellas los alumnos recuperan su trabajo. Para que no cambie, pide a quien lleva la red que la reserve para este ordenador.`,
  help: {
    title: "Si una tableta no se conecta",
    steps: [
      "Si este ordenador pregunta si Sinapsis puede usar la red, permítelo, en redes privadas y públicas. La pregunta puede estar detrás de esta ventana.",
      "Si se rechazó, permite Sinapsis en los ajustes del cortafuegos. En Windows, busca «Permitir una aplicación a través de Firewall de Windows». Puede hacer falta un administrador.",
      "Pon la tableta en la misma wifi que este ordenador, y apaga cualquier VPN.",
      "La wifi de invitados suele aislar los aparatos. Usa el punto de acceso de un móvil, o un router propio.",
    ],
  },
  stop: {
    title: "Al acabar la clase",
    how: "Cerrar esta página no para Sinapsis, y abrir otra vez el programa la vuelve a mostrar. No dejes que el ordenador se suspenda mientras juegan.",
    folder: "Las partidas y las clases se guardan en esta carpeta:",
    button: "Parar Sinapsis",
    question: "¿Parar Sinapsis para todos? Las partidas y las clases se conservan.",
  },
  stopped: {
    title: "Sinapsis se ha parado",
    text: "Las partidas y las clases se conservan. Para seguir, haz doble clic otra vez en el programa Sinapsis.",
  },
  elsewhere: {
    title: "Esta página es para el ordenador del profesor",
    text: "Allí se abre sola al arrancar el programa Sinapsis.",
    play: "Jugar",
  },
};

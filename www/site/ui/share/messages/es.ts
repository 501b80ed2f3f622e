import { pluralIn } from "../../../../messages/plural";
import { MAX_SET_PUZZLES } from "../../../model/homework/kinds";
import type * as en from "./en";

const plural = pluralIn("es");

export const share: typeof en.share = {
  kind: "El enlace la abre",
  kinds: { play: "Para jugar", replay: "Para verla", puzzle: "Como problema" },
  link: "Enlace",
  copy: "Copiar",
  copied: "Copiado",
  selected: "Seleccionado",
  send: "Enviar con…",
  qr: "Código QR del enlace",
  local:
    "Esta copia de Sinapsis no está en internet. En otro dispositivo, pega el enlace en «Abrir una partida».",
  record: "Las jugadas",
  text: "Texto",
  picture: "Imagen",
  verdicts: {
    win: (plies) =>
      `Quien juega gana${plies ? ` en ${plural(plies, { one: `${plies} ficha`, other: `${plies} fichas` })}` : ""}.`,
    unique: (move) => `La primera jugada es única: ${move}.`,
    several: (moves) => `La primera jugada no es única: ${moves}.`,
    unsure: (move) => `${move} gana, pero puede que no sea la única.`,
    loss: "Quien juega pierde, así que no es un problema. Añade o quita una jugada.",
    unknown: "La posición es demasiado larga para resolverla. Añade algunas jugadas.",
  },
  subject: "Qué compartir",
  subjects: { position: "Esta posición", game: "Toda la partida" },
  noQr: "Este enlace es demasiado largo para un código QR. Cópialo, o envía el archivo si un chat lo corta.",
  set: {
    sound: (n) => `Quien juega gana los ${n} problemas.`,
    unsound: (n, verdict) => `Problema ${n}: ${verdict}`,
  },
};

export const study: typeof en.study = {
  kinds: { replay: "Para leerlo", puzzle: "Como problema", diagram: "Como diagrama", play: "Para jugar" },
  asSet: "Como serie de problemas",
  opensAt: "Dónde se abre",
  places: { start: "Al principio", here: "En esta posición" },
  puzzleStart:
    "Un problema empieza en una posición compuesta, o antes de la primera jugada marcada con «!», o si no, al final.",
  embed: "Página web",
  kind: "El enlace abre el estudio",
};

export const faults: typeof en.faults = {
  "link-cut":
    "A este enlace le falta el final, así que no se puede abrir. Cópialo entero, o pídelo otra vez.",
  "link-damaged": "Una parte de este enlace ha cambiado, así que no se puede abrir. Pídelo otra vez.",
  "link-newer":
    "Este enlace es de una versión más nueva de Sinapsis. Recarga la página, o ábrelo en el sitio de donde viene.",
  "link-too-long": "El texto de este enlace supera el límite de 1 MiB, así que no se ha abierto.",
  "set-too-long": `Una serie admite ${MAX_SET_PUZZLES} problemas como máximo. Divídela en dos.`,
};

export const address: typeof en.address = {
  title: "Adónde llevan los enlaces",
  question:
    "Desde casa no se puede abrir esta copia de Sinapsis. ¿En qué dirección está en internet? Los enlaces y los códigos llevarán allí.",
  label: "Dirección pública",
  refused:
    "Esa dirección no la puede abrir otro dispositivo. Cópiala de la barra de direcciones del sitio en internet.",
  network: (host) => `Solo en esta red (${host})`,
  computer: "No está en internet",
  askAgain: "Volver a preguntar",
};

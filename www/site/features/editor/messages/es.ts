import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

const tiles = (n: number): string => plural(n, { one: `${n} ficha`, other: `${n} fichas` });

export const editor: typeof en.editor = {
  title: "Editor de estudios",
  studies: "Mis estudios",
  newStudy: "Empezar un estudio nuevo",
  unknown:
    "Este estudio no está en este dispositivo. Puede que se haya borrado, o que se escribiera en otro navegador.",
  unreadable: "Este estudio no se puede abrir. Aquí tienes su texto, para que no se pierda nada.",
  saved: "Guardado en este dispositivo",
  unsaved: "Aún sin guardar",
  tooLong: "No se ha hecho el cambio: el estudio sería demasiado largo. Empieza otro.",
  redo: "Rehacer",
  stop: "Parar",
  toolbar: "Herramientas",
  tools: {
    moves: "Jugadas",
    comment: "Nota",
    draw: "Flechas",
    setup: "Posición",
    details: "Datos",
    set: "Serie",
  },
  feedback: {
    undone: "Se ha deshecho el último cambio.",
    redone: "Se ha rehecho el cambio.",
    promoted: "Esta variante ha subido de rango.",
    deleted: "Se han borrado la jugada y las siguientes. Deshacer las recupera.",
    "study-removed": "Se ha quitado de la serie. Deshacer lo recupera.",
    "other-tab": "Los cambios de otra pestaña ya están también aquí.",
    found: "Aquí tienes un problema. Su solución está en Jugadas.",
    "found-and-added": "Aquí tienes un problema. Se ha añadido a la serie, después de tu trabajo.",
    "none-found": "No ha aparecido ningún problema así. Prueba otra duración, otro tema u otro juego.",
  },
  moves: {
    empty: "Juega en el tablero. Para añadir una variante, retrocede y haz otra jugada.",
    promote: "Hacer principal",
    remove: "Borrar jugada",
    annotate: "Comentar",
    annotated: (mistakes) =>
      mistakes === 0
        ? "La jugada ganadora ya tiene su explicación. Cámbiala en Nota."
        : `${plural(mistakes, { one: `${mistakes} error marcado y explicado`, other: `${mistakes} errores marcados y explicados` })}. Cambia el texto en Nota.`,
    nothingNew: "Todos los errores tienen ya sus notas.",
    unproven: "No se ha visto ningún error, pero parte de la partida es demasiado larga para resolverla.",
    wins: (move) => `${move} gana.`,
    loses: (move) => `${move} deja escapar la victoria.`,
  },
  comment: {
    onStart: "Nota sobre la posición inicial",
    onMove: (move) => `Nota sobre ${move}`,
    marks: "Valorar la jugada",
  },
  draw: {
    colour: "Color",
    first: "Elige dos casillas para una flecha, o una dos veces para un círculo.",
    second: (cell) => `Desde ${cell}: elige dónde acaba la flecha, o ${cell} otra vez para un círculo.`,
    again: "Repite el dibujo para quitarlo.",
    none: "Lo que dibujes se queda en la posición que ves.",
    erase: (drawn) => `Quitar: ${drawn}`,
    erased: (drawn) => `Quitado: ${drawn}`,
  },
  setup: {
    label: "Qué preparar",
    tools: {
      fill: "Tapar casillas",
      start: "Casilla inicial",
      tiles: "Fichas",
      rules: "Juego",
      find: "Buscar problema",
    },
    fill: "Elige casillas para taparlas, o para vaciarlas otra vez.",
    start: "Elige la casilla de la primera ficha. Elígela otra vez para que valga cualquiera.",
    clear: "Vaciar la posición",
    wins: (name, plies) => `Gana ${name}${plies ? ` en ${tiles(plies)}` : ""}`,
    onlyMove: (move) => `Solo gana una primera jugada: ${move}.`,
    maybeOnlyMove: (move) => `${move} gana, pero puede que no sea la única.`,
    someMoves: (moves) => `Gana más de una primera jugada: ${moves}.`,
    manyMoves: "Ganan muchas primeras jugadas.",
    noWinningMove: "Todas las primeras jugadas pierden.",
    unknown: "No se sabe quién gana",
    noShortWin: (plies) => `No se puede ganar en ${tiles(plies)} o menos.`,
    openMoves: (count) => `Primeras jugadas por comprobar: ${count}.`,
    stopped: "La comprobación se ha parado.",
    checkAgain: "Volver a comprobar",
    tooDeep: "Es demasiado larga para resolverla. Tapa más casillas.",
    dropped: (n) =>
      plural(n, {
        one: `${n} jugada ya no vale; Deshacer la recupera.`,
        other: `${n} jugadas ya no valen; Deshacer las recupera.`,
      }),
  },
  refusals: {
    "start-filled": "Esa casilla está tapada. La primera ficha necesita una vacía.",
    "off-board": "Esa casilla está fuera del tablero.",
    "two-hands": "Este juego tiene fichas comunes, no dos manos.",
    length: "Este juego es demasiado corto para una victoria tan larga. Elige una más corta.",
    "needs-two-hands": "Ese tema necesita un juego en el que cada jugador tenga sus fichas.",
    "needs-longer-win": "Ese tema necesita una victoria en 3 fichas o más.",
  },
  find: {
    length: "Gana en",
    tiles,
    start: "Búscame un problema",
    board: (game) => `Se busca en ${game}. Puedes cambiarlo en Juego.`,
    searching: "Buscando un problema…",
  },
  details: { Event: "Título o torneo", Date: "Fecha" },
  set: {
    label: "Estudios de esta serie",
    about: "Los problemas de una serie se resuelven uno tras otro, y al final hay una puntuación.",
  },
};

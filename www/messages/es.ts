import type * as en from "./en";
import { pluralIn } from "./plural";

const plural = pluralIn("es");

const lines = (n: number): string => plural(n, { one: `${n} línea`, other: `${n} líneas` });
const tiles = (n: number): string => plural(n, { one: `${n} ficha`, other: `${n} fichas` });
const either = (counts: number[]): string =>
  [counts.slice(0, -1).join(", "), lines(counts.at(-1) ?? 0)].filter(Boolean).join(" o ");

export const board: typeof en.board = {
  locale: "es",
  names: { you: "Tú", computer: "Ordenador", rival: "Rival", first: "Jugador 1", second: "Jugador 2" },
  turn: {
    you: "Te toca",
    computer: "Pensando…",
    rival: "Juega tu rival",
    first: "Turno: jugador 1",
    second: "Turno: jugador 2",
  },
  wins: {
    you: "¡Has ganado!",
    computer: "Gana el ordenador",
    rival: "Gana tu rival",
    first: "¡Gana el jugador 1!",
    second: "¡Gana el jugador 2!",
  },
  played: {
    you: "Has jugado",
    computer: "El ordenador ha jugado",
    rival: "Tu rival ha jugado",
    first: "El jugador 1 ha jugado",
    second: "El jugador 2 ha jugado",
  },
  leads: {
    you: "Vas ganando.",
    computer: "Va ganando el ordenador.",
    rival: "Va ganando tu rival.",
    first: "Va ganando el jugador 1.",
    second: "Va ganando el jugador 2.",
  },
  named: {
    turn: (name) => `Juega ${name}`,
    wins: (name) => `¡Gana ${name}!`,
    played: (name) => `${name} ha jugado`,
    leads: (name) => `Va ganando ${name}.`,
    cannot: (name) => `${name} no puede`,
  },
  lot: {
    you: "Por sorteo, empiezas tú.",
    computer: "Por sorteo, empieza el ordenador.",
    rival: "Por sorteo, empieza tu rival.",
    left: "Por sorteo, empieza quien esté a la izquierda.",
    right: "Por sorteo, empieza quien esté a la derecha.",
    above: "Por sorteo, empieza quien tenga las fichas de arriba.",
    below: "Por sorteo, empieza quien tenga las fichas de abajo.",
  },
  link: {
    seat: { first: "Eres el jugador 1.", second: "Eres el jugador 2." },
    unsent: "Ahora envía tu jugada a tu rival.",
    invite: "Envía el enlace a tu rival: le toca jugar.",
    awaited: "La jugada de tu rival llegará en un enlace.",
  },
  prompt: {
    first: "Elige una casilla para la primera ficha.",
    aim: (cell) =>
      `Ahora elige adónde apunta desde ${cell}. Para cambiarla de sitio, elige ${cell} otra vez.`,
    stuck: (cell) => `Desde ${cell} no se puede apuntar a ningún sitio. Elige otra casilla.`,
    point: (cell) => `Elige adónde apunta tu ficha desde ${cell}.`,
  },
  tap: {
    filled: (cell) => `${cell} está tapada. Elige una casilla vacía.`,
    over: "La partida ha terminado.",
    wait: "Espera un momento: aún no te toca.",
    replay: "Usa los botones para recorrer la partida.",
    origin: (cell) => `Tu ficha va aquí, en ${cell}. Elige la casilla a la que apuntará.`,
    occupied: (cell) => `En ${cell} ya hay una ficha. Apunta a una casilla vacía.`,
    notInLine: (from, to) => `Desde ${from}, ${to} no está a 1, 2 o 3 pasos en línea recta.`,
    noTileLeft: (cell, n) => `Para llegar a ${cell} necesitas una ficha de ${lines(n)}, y no te quedan.`,
  },
  end: {
    cannot: {
      you: "No puedes",
      computer: "El ordenador no puede",
      rival: "Tu rival no puede",
      first: "El jugador 1 no puede",
      second: "El jugador 2 no puede",
    },
    stuck: (cannot, cell, cause) => `${cannot} jugar en ${cell}: ${cause}.`,
    noFreeCell: "no hay casilla vacía a la que apuntar",
    noSuitableTile: (counts) => `no quedan fichas de ${either(counts)}`,
  },
  hint: {
    looking: "Buscando una pista…",
    win: (plies) =>
      `¡Puedes ganar${plies ? ` en ${tiles(plies)}` : ""}! Pide otra pista para saber qué ficha usar.`,
    loss: "Si tu rival no falla, pierdes. Pide otra pista para ver la mejor defensa.",
    unknown: "Aún no se sabe quién gana. Pide otra pista para ver una buena jugada.",
    length: (n) => `Usa una ficha de ${lines(n)}. Pide otra pista para ver la jugada.`,
    move: {
      win: (move) => `${move} gana.`,
      loss: (move) => `${move} es la mejor defensa.`,
      unknown: (move) => `${move} parece buena, pero no está demostrado.`,
    },
  },
  analysis: {
    working: "Calculando todas las jugadas…",
    tally: (wins, losses, open) =>
      `Ganadoras: ${wins}. Perdedoras: ${losses}.${open ? ` Sin resolver: ${open}.` : ""}`,
    key: "La bandera indica cuántas fichas faltan.",
    mark: { win: "gana", loss: "pierde", unknown: "resultado desconocido" },
    within: (plies) => `en ${tiles(plies)}`,
  },
  puzzle: {
    find: "Busca cómo ganar",
    checking: "Comprobando la posición…",
    task: (plies) =>
      plies === 1
        ? "Puedes ganar con esta misma ficha."
        : plies
          ? `Puedes ganar en ${tiles(plies)}, contando las de tu rival.`
          : "Desde aquí puedes ganar.",
    where: "¿Adónde apunta tu ficha?",
    good: "¡Buena jugada!",
    goOn: (plies) => (plies ? `Ahora ganas en ${tiles(plies)}.` : "Sigue así."),
    loses: (move) => `${move} pierde`,
    refuted: (plies) => `Ahora pierdes${plies ? ` en ${tiles(plies)}` : ""}. Rectifica, o pregunta por qué.`,
    solved: "¡Resuelto!",
    solution: "La solución",
    watch: "Mira cómo se gana.",
    copied: "Has visto antes la solución. Inténtalo otro día sin ayuda.",
    unjudged: "No ha dado tiempo a comprobar tu jugada: puede que gane o no.",
    grade: (grade) => `Dificultad ${grade} de 5`,
  },
  answer: {
    given: (move) => `Tu respuesta: ${move}`,
    open: "Aún puedes cambiarla.",
    date: (day) => `La solución llega el ${day}.`,
    missing: "Coloca una ficha en el tablero como respuesta.",
  },
  set: {
    progress: (n, total) => `Problema ${n} de ${total}`,
    score: (solved, total) => `Resueltos: ${solved} de ${total}`,
    cost: (mistakes, hints) => `Errores: ${mistakes}. Pistas: ${hints}.`,
  },
  why: {
    wins: (move) => `Por qué gana ${move}`,
    loses: (move) => `Por qué pierde ${move}`,
    choose: "Elige una jugada y mira por qué gana o pierde.",
    working: "Calculando…",
    unknown: "La posición es demasiado larga para resolverla.",
    subject: {
      you: "tú",
      computer: "el ordenador",
      rival: "tu rival",
      first: "el jugador 1",
      second: "el jugador 2",
    },
    answer: (who, isYou, to) => `La respuesta: ${who} apunta${isYou ? "s" : ""} a ${to}.`,
    next: (who, isYou, to) => `Entonces ${who} apunta${isYou ? "s" : ""} a ${to}.`,
    forced: (who, isYou, from, to) =>
      `Desde ${from}, ${isYou ? "solo puedes" : `${who} solo puede`} apuntar a ${to}.`,
    lacks: (who, isYou, cell, counts) =>
      `Desde ${cell}, ${isYou ? "necesitas" : `${who} necesita`} una ficha de ${either(counts)}, y no ${isYou ? "te" : "le"} quedan.`,
    deadEnd: (who, isYou, cell) =>
      `${cell} es un callejón sin salida: ${isYou ? "no llegas" : `${who} no llega`} a ninguna casilla vacía.`,
    choice: (who, isYou, cell, n) =>
      `Desde ${cell}, ${isYou ? "tienes" : `${who} tiene`} ${n} jugadas, y ${n === 2 ? "las dos" : "todas"} pierden.`,
    ifPoints: (who, isYou, cell) => `Si ${isYou ? "apuntas" : `${who} apunta`} a ${cell}`,
    ifAt: (cell) => `Si es a ${cell}`,
    reply: (condition, who, isYou, cell, isLast) =>
      `${condition}, ${who} apunta${isYou ? "s" : ""} a ${cell}${isLast ? ` y gana${isYou ? "s" : ""}` : ""}.`,
    endings: (who, isYou, ways) =>
      `Al final ${isYou ? "siempre acabas" : `${who} siempre acaba`} ${ways.join(" o ")}.`,
    atDeadEnd: (cells) => `en un callejón sin salida (${cells.join(", ")})`,
    without: (counts) => `sin fichas de ${either(counts)}`,
    tooLarge: "Hay demasiados finales para verlos todos.",
    length: (plies) => `Si nadie falla, se acaba en ${tiles(plies)} más.`,
    runsOut: (who, isYou, counts) =>
      `Para entonces ${isYou ? "ya no tendrás" : `${who} ya no tendrá`} fichas de ${either(counts)}.`,
    tryIt: "Pruébalo en el tablero.",
    tried: (n, total) => `Probadas: ${n} de ${total}.`,
    seen: (n, total) => `Finales vistos: ${n} de ${total}.`,
    done: "Ninguna defensa sirve",
    badges: { tried: "ya probada", forced: "única jugada", "dead-end": "aquí ya no se podrá jugar" },
  },
  study: {
    colours: { green: "verde", red: "rojo", yellow: "amarillo", blue: "azul" },
    arrow: (colour, from, to) => `Flecha en ${colour} de ${from} a ${to}.`,
    circle: (colour, cell) => `Círculo ${colour} en ${cell}.`,
    comment: "Comentario",
    glyphs: {
      "!": "Buena jugada.",
      "!!": "Jugada brillante.",
      "?": "Un error.",
      "??": "Un error grave.",
      "!?": "Jugada interesante.",
      "?!": "Jugada dudosa.",
    },
  },
  replay: {
    variation: "Variante",
    explore: "Recorre la partida, o prueba una jugada en el tablero.",
    start: "El comienzo",
    tile: (shown, length) => `Ficha ${shown} de ${length}`,
    moves: "Jugadas",
    moreMoves: "Más jugadas",
    slider: "Fichas en el tablero",
    keys: "Izquierda y derecha recorren la partida. Arriba y abajo recorren las casillas.",
  },
  review: {
    working: "Repasando la partida…",
    flawless: "Nadie dejó escapar la victoria.",
    unproven: "No se ha visto ningún error. La parte gris es demasiado larga para resolverla.",
    mistakes: (n) =>
      plural(n, {
        one: "Una jugada dejó escapar la victoria.",
        other: `${n} jugadas dejaron escapar la victoria.`,
      }),
    keyMoment: (move, name) => `${move} ${name}: un momento clave`,
    titles: {
      "missed-win": "Aquí se podía ganar",
      hard: "Difícil de ver",
      deep: "Imposible de ver",
      "hard-move": "¡Bien visto!",
      "kept-win": "¡Bien jugado!",
      careless: "Una jugada con prisa",
      opening: "La apertura",
      "spent-last": "Gastada muy pronto",
      "made-to-spend": "Gastada a la fuerza",
      "rival-took-last": "Se fue la última",
      forced: "Sin elección",
      "dead-end": "Sin salida",
    },
    missedWin: (played, plies) =>
      `${played}, pero se podía ganar ${plies === 1 ? "con esta misma ficha" : `en ${tiles(plies)}`}.`,
    hardWin: (played, better, plies) =>
      `${played}, que pierde. ${better} habría ganado${plies ? ` en ${tiles(plies)}` : ""}.`,
    deepWin: (played, better, plies) =>
      `${played}. ${better} gana ${plies ? `en ${tiles(plies)}` : "a la larga"}, pero nadie podía verlo.`,
    hardMove: (played, moves, plies) =>
      `${played}, la única de ${moves} jugadas que gana, y a ${tiles(plies)} del final.`,
    keptWin: (played) => `${played}, y desde aquí la victoria ya no se escapó.`,
    careless: (played, safer) => `${played}, que pierde con la ficha siguiente. ${safer} era más segura.`,
    opening: (played) => `${played}, que cede la ventaja. La apertura tiene una regla sencilla.`,
    lastTile: (played, n, who, isYou) =>
      `${played} con la última ficha de ${lines(n)}, y al final ${isYou ? "necesitabas" : `${who} necesitaba`} una.`,
    forced: (played, who, isYou) =>
      `${played}, la única jugada, y desde aquí ${isYou ? "ya no pudiste" : `${who} ya no pudo`} elegir.`,
  },
  board: {
    filled: "tapada",
    label: (columns, rows) => `Tablero de ${columns} columnas y ${rows} filas`,
    empty: "vacía",
    origin: "aquí va la próxima ficha",
    stuck: "aquí no se puede poner ninguna ficha",
    tile: (n) => (n ? `ficha ${n}` : "ficha"),
    setUpTile: "ficha inicial",
    pointing: (n, direction, cell) => `${lines(n)} ${direction}, apunta a ${cell}`,
    target: (n, direction) => `se puede jugar: ${lines(n)} ${direction}`,
    targets: (cells) => `Puedes apuntar a ${cells}.`,
    suggested: "sugerida",
    directions: { up: "hacia arriba", down: "hacia abajo", left: "a la izquierda", right: "a la derecha" },
    pile: "Fichas que quedan",
    count: (count, n) => `${count} de ${lines(n)}`,
  },
  actions: {
    undo: "Deshacer",
    hint: "Pista",
    analysis: "Análisis",
    newGame: "Otra partida",
    playAgain: "Otra vez",
    previousGame: "Partida anterior",
    review: "Repasar",
    takeBack: "Rectificar",
    restart: "Reiniciar",
    solution: "Solución",
    showWhy: "¿Por qué?",
    betterMove: "Mejor jugada",
    playedMove: "Lo jugado",
    otherMove: "Otra jugada",
    nextDefence: "Otra defensa",
    toGame: "Volver a la partida",
    skip: "Saltar",
    nextPuzzle: "Siguiente",
    tryAgain: "Probar otra vez",
    openChapter: "Aprenderlo",
    back: "Volver",
    toStart: "Primera posición",
    previous: "Ficha anterior",
    autoplay: "Reproducir",
    pause: "Pausa",
    next: "Ficha siguiente",
    toEnd: "Última posición",
  },
  level: (n) => `Nivel ${n.toLocaleString("es")}`,
  twoPlayers: "Entre dos",
  levels: [
    ["Pollito", "Está aprendiendo y apenas mira lo que viene."],
    ["Conejo", "Ve las victorias fáciles, pero cae en trampas."],
    ["Gato", "Piensa con unas fichas de adelanto."],
    ["Zorro", "Planea bien y te tiende trampas."],
    ["Búho", "Ve muy lejos y rara vez falla."],
    ["Oráculo", "Juega a Sinapsis y a Faísca a la perfección."],
  ],
  settings: {
    title: "Ajustes",
    done: "Listo",
    cancel: "Cancelar",
    opponent: "Rival",
    friend: "Otra persona",
    where: "Dónde se juega",
    oneScreen: "En esta pantalla",
    byLink: "Por enlace",
    friendNote: {
      human: "Dos personas se turnan en esta pantalla.",
      link: "Cada cual juega en su dispositivo y envía cada jugada en un enlace.",
    },
    game: "Juego",
    custom: "A medida",
    columns: "Columnas",
    rows: "Filas",
    supply: "Fichas",
    shared: "Comunes",
    each: "Por jugador",
    lines,
    noTiles: "Para jugar hacen falta fichas. Añade al menos una.",
    noTileFits:
      "Una ficha de 3 líneas no cabe en un tablero tan pequeño. Añade fichas más cortas, o una fila o una columna.",
    starts: "Quién empieza",
    sides: { lot: "Por sorteo", first: "Tú", second: "Tu rival" },
    agreed: "Lo decidimos",
    restarts: "Si cambias el juego o quién empieza, comienza otra partida.",
  },
  rules: {
    title: "Cómo se juega",
    close: "Cerrar",
    place: "Por turnos, cada cual pone una ficha con forma de flecha. La primera va en cualquier casilla.",
    point:
      "La ficha apunta a 1, 2 o 3 casillas de distancia, según sus líneas. La siguiente debe ir en esa casilla.",
    jump: "Puede apuntar por encima de otras fichas, pero siempre a una casilla vacía del tablero.",
    lose: "Pierde quien no puede poner ficha, por falta de casilla vacía o de la ficha adecuada.",
    numbers:
      "Las líneas dicen a qué distancia apunta la ficha. El número pequeño solo indica el orden en que se jugó.",
    supply: (shared, [one, two, three]) =>
      `${shared ? "Las fichas son comunes" : "Cada jugador tiene sus fichas"}: ${one} de una línea, ${two} de dos y ${three} de tres.`,
    credit:
      "Pierre Berloquin inventó Sinapsis en 1976. Faísca es la variante de Joseph Kisenwether, Synapse-Ice (2005).",
  },
  legend: {
    title: "Qué significan las marcas",
    origin: "Aquí va la siguiente ficha.",
    target: "Puedes apuntar aquí, con una ficha de estas líneas.",
    outOfReach: "La casilla está vacía, pero ya no queda la ficha que hace falta.",
    stuck: "Aquí no se puede poner ficha.",
    medal: "Tu rival no puede jugar aquí: has ganado.",
    goal: "La casilla a la que la lección te pide apuntar.",
    setUp: "Una ficha que ya estaba al empezar el problema.",
    filled: "Una casilla fuera de juego.",
    win: "Apuntar aquí gana.",
    loss: "Apuntar aquí pierde si el rival no falla.",
    unknown: "El ordenador aún no lo sabe.",
    length: "La bandera cuenta las fichas hasta el final.",
    forced: "La única jugada.",
    tried: "Una respuesta que ya has probado.",
    line: "Una jugada por venir, con el color de quien la hace.",
    drawing: "Un dibujo de quien lo escribió, que acompaña al texto.",
  },
  loading: "Preparando el tablero…",
  errors: {
    at: (place, cause) => `${place}: ${cause}`,
    attribute: (name) => `atributo ${name}`,
    puzzle: (n) => `problema ${n}`,
    move: (n) => `jugada ${n}`,
    line: (n) => `línea ${n}`,
    quote: (text) => `«${text}»`,
    allowed: (values) => `ese valor no se admite. Usa ${values}.`,
    wrongCell: (cell) => `la ficha tiene que ir en ${cell}.`,
    noTileLeft: (n) => `no quedan fichas de ${lines(n)}.`,
    twoHands: "en este juego las fichas son comunes. Indica un solo montón, como 2-1-1.",
    unproven: "la posición es demasiado larga para demostrar que se gana, así que no sirve como problema.",
    brokenTag:
      "la etiqueta se corta aquí. En la vista HTML de tu editor, escríbela en una línea, con comillas rectas.",
    noBreakSpace:
      "hay un espacio de no separación (␣) delante de un atributo. En la vista HTML de tu editor, escribe ahí un espacio normal.",
    other: "algo ha fallado. Vuelve a cargar la página.",
    badLink:
      "este enlace está cortado o alterado, o es de una versión más reciente. Vuelve a copiarlo entero.",
    datedSet:
      "una fecha vale para un solo problema, y esto es una serie. Pon cada problema en su propio tablero.",
    causes: {
      "unknown-rules":
        "esas reglas no existen. Usa classic, faisca o algo como 5x5-each-4-4-4, con 3 a 6 casillas por lado, hasta 15 fichas de cada tipo y alguna ficha que quepa.",
      unreadable: "eso no forma parte de una partida. Escribe las casillas en orden, como b2 b3 d3.",
      incomplete: "la jugada no dice adónde apunta la ficha, o falta cerrar un paréntesis o una llave.",
      ambiguous:
        "eso se puede leer de dos maneras. Pon una sola partida, escribe las direcciones completas y titula Comentario la columna de notas.",
      "too-long":
        "el texto supera el límite: 64 KiB para una partida, y 1 MiB, 1000 estudios o 64 variantes anidadas para los estudios.",
      "bad-setup": "la posición se contradice. Compara las etiquetas Filled, Start y Tiles con el tablero.",
      "bad-option": "ese valor no se puede usar aquí.",
      "unknown-puzzle": "ese problema no existe. Hay problemas de classic y de faisca.",
      "not-a-win": "quien juega no puede ganar esta posición, así que no es un problema.",
      "game-over": "la partida ya había terminado.",
      "off-board": "eso queda fuera del tablero.",
      "not-in-line": "esa casilla no está a 1, 2 o 3 pasos en línea recta.",
      occupied: "esa casilla no está vacía.",
      "link-no-board":
        "este enlace no contiene ninguna partida, estudio ni problema. Usa Compartir en el que quieras.",
      "no-wasm":
        "este juego necesita WebAssembly, que aquí está bloqueado. Si el sitio es tuyo, añade 'wasm-unsafe-eval' a script-src en su Content-Security-Policy.",
    },
  },
};

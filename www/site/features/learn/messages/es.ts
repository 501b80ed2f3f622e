import type * as en from "./en";

export const learn: typeof en.learn = {
  title: "Aprender",
  lessons: [
    {
      title: "Pon una ficha",
      task: "La primera ficha va donde quieras. Elige la estrella, en b2, y luego un círculo.",
      done: "Tu ficha apunta a una casilla. Tu rival tiene que jugar justo ahí.",
    },
    {
      title: "Apunta a la estrella",
      task: "Tu ficha va en la casilla marcada. Elige la estrella, en d2.",
      done: "Para dar dos pasos hace falta una ficha de dos líneas.",
    },
    {
      title: "Salta por encima",
      task: "Las fichas de en medio no estorban. Apunta a la estrella, en d2.",
      done: "Tres líneas, tres pasos, por encima de las otras fichas.",
    },
    {
      title: "Déjale sin sitio",
      task: "Apunta a una casilla con la fila y la columna llenas.",
      done: "Tu rival no tiene casilla vacía a la que apuntar, así que ganas.",
    },
    {
      title: "Déjale sin fichas",
      task: "No quedan fichas de una línea. Manda a tu rival adonde solo sirvan esas.",
      done: "Tu rival necesita una ficha de una línea y no hay, así que ganas.",
    },
    {
      title: "Piensa lo que viene",
      task: "Deja a tu rival una sola respuesta. Después, gana.",
      done: "Lo has visto venir. Así se ganan las partidas.",
    },
  ],
  onePile: {
    title: "Un solo montón",
    task: "El montón es común. Gasta la última de una línea y deja a tu rival sin ella.",
    done: "Has gastado la última ficha que servía. ¡Ya puedes jugar una partida!",
  },
  twoHands: {
    title: "Dos manos",
    task: "En Faísca cada uno tiene sus fichas. Apunta adonde solo sirva una de las tuyas.",
    done: "Tú tienes una ficha que sirve, pero tu rival no. ¡Ya puedes jugar una partida!",
  },
  missed: "Esa ficha apunta a otro sitio. Busca la estrella.",
  passed: "¡Muy bien!",
  next: "Seguir",
  finish: "A jugar",
  done: "hecha",
  allChapters: "Todos los capítulos",
};

export const course: typeof en.course = {
  chapters: {
    "two-hands": {
      slides: ({ key, lines }) => [
        `En Faísca cada uno tiene su mano de fichas. Mira las dos: a ti te quedan fichas de ${lines}, y a tu rival no.`,
        `Apunta a ${key}. Desde ahí, solo una ficha de ${lines} llega a una casilla vacía.`,
        "¡Ganas! Tú sí podrías jugar ahí, pero tu rival no puede usar tus fichas.",
      ],
      first: "Gana con esta ficha. ¿Qué fichas faltan en la mano de tu rival?",
      later: "Busca un tipo de ficha que tú tengas y tu rival no.",
      rule: () => "Para saber qué puede hacer tu rival, mira su mano y no la tuya.",
    },
    counting: {
      slides: ({ key, reply, last, other, lines }) => [
        `Cuenta las fichas antes de jugar. Aquí a tu rival no le queda ninguna de ${lines}.`,
        `Apunta a ${key}. De ahí a ${other} hace falta una ficha de ${lines}, así que tu rival solo puede apuntar a ${reply}.`,
        `Ahora apunta a ${last}. Ahí tu rival necesita otra vez una ficha de ${lines}.`,
        "¡Ganas! Una casilla vacía no sirve de nada sin la ficha que llega a ella.",
      ],
      first: "Gana con esta ficha. Primero cuenta: ¿qué fichas se han acabado, o están a punto?",
      later: "Cuenta: ¿qué fichas le van a faltar a tu rival?",
      rule: () => "Cuenta las respuestas para las que tu rival tiene ficha. Déjale las menos posibles.",
    },
    "dead-end": {
      slides: ({ key, reply, last }) => [
        `Mira ${last}. Su única salida es ${reply}. Cuando esa se llene, ${last} se quedará sin salida.`,
        `Apunta a ${key}. Desde ahí tu rival solo puede apuntar a ${reply}.`,
        `Tu ficha llena ${reply}. Ahora apunta a ${last}, la casilla sin salida.`,
        "¡Ganas! Pero cuidado: una casilla sin salida atrapa a cualquiera, también a ti.",
      ],
      first: "Gana con esta ficha. Busca la casilla sin salida.",
      later: "Busca una casilla a punto de quedarse sin salida.",
      rule: () => "Fíjate en las casillas sin salida. Manda ahí a tu rival, y no dejes que te mande a ti.",
    },
    forcing: {
      slides: ({ key, reply, last, other }) => [
        `Si apuntas a ${other}, tu rival puede elegir entre muchas respuestas. Es difícil pensar en todas.`,
        `Si apuntas a ${key}, solo hay una respuesta: ${reply}. Obligas a tu rival a jugarla.`,
        `Como sabías la respuesta, has podido preparar tu siguiente ficha. Apunta a ${last}.`,
        "¡Ganas! Dejar una sola respuesta no siempre gana: mira bien qué viene después.",
      ],
      first: "Tu rival solo tenía una respuesta, y ya la ha jugado. Gana con esta ficha.",
      later: "Deja a tu rival una sola respuesta.",
      rule: () => "Si no puedes ganar ya, mira primero las jugadas que dejan una sola respuesta.",
    },
    "run-out": {
      slides: ({ key, reply, last, lines }) => [
        `Tu rival solo puede jugar una ficha más de ${lines}. Puedes hacer que la gaste.`,
        `Apunta a ${key}. La única respuesta es ${reply}, y gasta justo esa ficha.`,
        `Ya no le queda. Apunta a ${last}, donde solo sirve una ficha de ${lines}.`,
        "¡Ganas! Primero haz que tu rival gaste una ficha, y luego mándale adonde la necesite.",
      ],
      first: "Tu rival acaba de gastar la última ficha de un tipo. Gana con esta ficha.",
      later: "Haz que tu rival gaste la última ficha de un tipo.",
      rule: () => "Si no puedes ganar ya, intenta que tu rival gaste la última ficha de un tipo.",
    },
    "last-tile": {
      slides: ({ key, reply, last, other, lines }) => [
        `Solo te queda una ficha de ${lines}. Si la gastas ahora para apuntar a ${other}, pierdes.`,
        `Guárdala y apunta a ${key}. Tu rival solo puede apuntar a ${reply}.`,
        `¡Ahora la necesitas! Solo tu ficha de ${lines} llega a ${last}.`,
        "¡Ganas! Has guardado tu última ficha hasta que te ha hecho falta de verdad.",
      ],
      first: "Has guardado tu última ficha de un tipo. Ahora gana con ella.",
      later: "Guarda para después tu última ficha de un tipo.",
      rule: () => "Guarda tu última ficha de cada tipo hasta que la necesites.",
    },
    opening: {
      slides: ({ rules }) =>
        rules === "classic"
          ? [
              "En Sinapsis, quien empieza siempre puede ganar. Pero la primera ficha tiene que ser buena.",
              "Empieza con 1 línea o con 3 líneas. En cualquier casilla, así sigues pudiendo ganar.",
              "Si empiezas en el borde con 2 líneas, se te escapa la victoria.",
              "Si tu rival empieza así, responde también con 2 líneas. Entonces quien puede ganar eres tú.",
            ]
          : [
              "En Faísca, quien juega segundo siempre puede ganar. Pero un descuido lo echa a perder.",
              "Aquí se gana con una ficha de 3 líneas, y se pierde con todas las más cortas.",
              "Al principio, lo mejor suele ser jugar 3 líneas. Guarda las fichas cortas para después.",
            ],
      first: "Una partida puede acabar con muchas casillas vacías. Gana con esta ficha.",
      later: "Elige una jugada con la que sigas pudiendo ganar. ¿Qué ficha va mejor aquí?",
      rule: (rules) =>
        rules === "classic"
          ? "Empieza con 1 o 3 líneas. Si tu rival empieza en el borde con 2 líneas, responde con 2."
          : "Juega pronto tus fichas de 3 líneas, y guarda las cortas.",
    },
    regions: {
      slides: ({ key, other, last }) => [
        "Las casillas vacías forman dos regiones: ninguna ficha de las que quedan lleva de una a otra. Cuenta cada una.",
        `Esta región tiene dos casillas. Si apuntas a ${other}, tu rival te manda a la última y pierdes.`,
        `Esta tiene tres: la de tu rival, la tuya y otra vez la de tu rival. Apunta a ${key}.`,
        `Queda una casilla en la región. Apunta a ${last}.`,
        "¡Ganas! Una región no siempre se llena, así que además de contar, comprueba las jugadas.",
      ],
      later: "Cuenta las casillas de cada región y elige una impar.",
      rule: () =>
        "Cuando las casillas vacías se separen en regiones, manda a tu rival a una con un número impar de casillas.",
    },
    colours: {
      slides: ({ key, other, last }) => [
        "Piensa en un tablero de ajedrez: las casillas rodeadas son de un color. Con 1 o 3 líneas cambias de color, y con 2 no.",
        `Hay más casillas rodeadas que lisas. Si apuntas a ${other}, que es lisa, pierdes.`,
        `Gasta la última de 2 líneas en ${key}. Tu rival tendrá que apuntar a las lisas, que son pocas, y tú a las rodeadas.`,
        `A ti aún te queda una casilla rodeada: apunta a ${last}.`,
        "¡Ganas! Tu rival necesita una casilla lisa y no llega a ninguna.",
      ],
      later: "Las casillas rodeadas son de un color. ¿De cuál hay más?",
      rule: () =>
        "Cuando se estén acabando las fichas de 2 líneas, apunta al color que tenga más casillas vacías.",
    },
    "fighting-on": {
      slides: ({ key, other, reply, lines }) => [
        "Has empezado tú, y aquí un rival perfecto te ganaría. Pero la gente se equivoca, si le das ocasión.",
        `Si apuntas a ${other}, tu rival solo tiene una respuesta y no puede fallar.`,
        `De las que más tienes son las de ${lines}. Gasta una y deja muchas respuestas: apunta a ${key}.`,
        "Ahora tu rival tiene que elegir, y con cada casilla rodeada se le escapa la victoria.",
        `Tu rival ha apuntado a ${reply}. ¡Ahora quien puede ganar eres tú!`,
      ],
      later: "Tu rival acaba de fallar.",
      rule: () =>
        "Gasta el tipo de ficha del que más tengas. Si vas perdiendo, deja además a tu rival muchas respuestas.",
    },
  },
  tutorial: "Cómo se juega",
  idea: "La idea",
  exercise: (n) => `Ejercicio ${n}`,
  count: (done, total) => `${done} de ${total}`,
  next: "Seguir",
  tryIt: "Pruébalo",
  goOn: "Usa el botón de abajo",
  kept: "Aún puedes ganar. Sigue jugando o elige Seguir.",
  remember: "Recuerda",
  chapterDone: "¡Capítulo terminado!",
  courseDone: "¡Has terminado el curso!",
  nextChapter: (name) => `Siguiente: ${name}`,
  finishExercises: "Termina los ejercicios",
  advanced: "Para ir más allá",
  trap: {
    task: "Vas perdiendo: tiende una trampa. Gasta la ficha de la que más tienes y deja muchas respuestas.",
    missed: "Así se lo pones más fácil a tu rival. Prueba otra.",
    passed: "¡Buena trampa!",
    done: "Cada respuesta rodeada te daría la victoria.",
  },
  finish: {
    title: "Remata la partida",
    stage: (n) => `Etapa ${n}`,
    task: "Desde aquí puedes ganar al Oráculo. Hazlo sin fallos ni pistas.",
    passed: "¡Has ganado al Oráculo!",
    earlier: "La siguiente etapa empieza antes.",
    whole: "Y desde el principio. Prueba ahora sin que nadie revise tus jugadas.",
    helped: "Lo has logrado con ayuda. Gana por tu cuenta para superar esta etapa.",
    again: "Otra vez",
    play: "Reta al Oráculo",
  },
  practiseWeakest: (name) => `Practica: ${name}`,
  weakestNote: "Aquí es donde más has fallado.",
  practise: "Practicar",
  practiseNote: "Más problemas con esta idea",
};

import type * as en from "./en";

export const labels: typeof en.labels = {
  add: "Añadir",
  save: "Guardar",
  rename: "Cambiar el nombre",
  delete: "Borrar",
  remove: "Quitar",
  restore: "Recuperar",
  removed: (name) => `Se ha quitado: ${name}.`,
  labelled: (label, value) => `${label}: ${value}`,
  collided: "Esto se ha cambiado en dos sitios. ¿Cuál se queda?",
  moveUp: "Subir",
  moveDown: "Bajar",
  showMore: "Ver más",
  openFile: "Abrir un archivo",
  print: "Imprimir",
  whatToPrint: "Qué imprimir",
  exportCsv: "Exportar CSV",
  exportExcel: "Exportar a Excel",
  title: "Título",
  grade: "Dificultad",
  theme: "Tema",
  anyTheme: "Cualquiera",
  editCopy: "Editar una copia",
  writeNotes: "Escribir notas",
  untitledStudy: "Estudio sin título",
  offline: "sin conexión",
};

export const appearance: typeof en.appearance = {
  ownName: "Español",
  language: "Idioma",
  theme: "Aspecto",
  themes: { auto: "Automático", light: "Claro", dark: "Oscuro" },
  sound: "Sonido",
  sounds: { off: "Apagado", on: "Encendido" },
};

export const coachEntry: typeof en.coachEntry = {
  title: "Para profesores",
  description: "Deberes, clases y torneos.",
};

export const tournamentsEntry: typeof en.tournamentsEntry = {
  title: "Torneos",
  description: "Emparejamientos, clasificación y diplomas.",
};

export const liveEntry: typeof en.liveEntry = {
  title: "En directo",
  description: "Juega con alguien que está en otro dispositivo.",
};

export const shareTitle: typeof en.shareTitle = "Compartir";

export const themeNames: typeof en.themeNames = {
  "two-hands": "Dos manos",
  counting: "Contar fichas",
  "dead-end": "Sin salida",
  forcing: "Una sola respuesta",
  "run-out": "Agotar fichas",
  "last-tile": "La última ficha",
};

export const outcomes: typeof en.outcomes = {
  clean: "A la primera",
  helped: "Con errores o pistas",
  watched: "Solución vista",
  failed: "Sin resolver",
  untried: "Sin intentar",
};

export const clock: typeof en.clock = {
  label: "Reloj",
  none: "Sin reloj",
  untimed: "Cada cual piensa el tiempo que quiera.",
  timed: (seconds) => `Para cada jugador, y ${seconds} segundos más con cada ficha.`,
};

export const fileRefusals: typeof en.fileRefusals = {
  notText: (name) =>
    `«${name}» no es un archivo de texto que se pueda leer. Guárdalo como texto o CSV, en UTF-8, y prueba otra vez.`,
  tooLarge: (name, megabytes) => `«${name}» supera el límite de ${megabytes} MB. No ha cambiado nada.`,
};

export const tasks: typeof en.tasks = {
  topics: {
    opening: "La apertura",
    regions: "Regiones",
    colours: "Cuenta los colores",
    "fighting-on": "No te rindas",
  },
  chapter: (name) => `Capítulo: ${name}`,
  win: (level) => `Gana al nivel ${level}`,
};

import type * as en from "./en";

export const labels: typeof en.labels = {
  add: "Adicionar",
  save: "Guardar",
  rename: "Mudar o nome",
  delete: "Apagar",
  remove: "Tirar",
  restore: "Recuperar",
  removed: (name) => `Removido: ${name}.`,
  labelled: (label, value) => `${label}: ${value}`,
  collided: "Isto foi alterado em dois sítios. Qual fica?",
  moveUp: "Subir",
  moveDown: "Descer",
  showMore: "Ver mais",
  openFile: "Abrir um ficheiro",
  print: "Imprimir",
  whatToPrint: "O que imprimir",
  exportCsv: "Exportar CSV",
  exportExcel: "Exportar para Excel",
  title: "Título",
  grade: "Dificuldade",
  theme: "Tema",
  anyTheme: "Qualquer",
  editCopy: "Editar uma cópia",
  writeNotes: "Escrever notas",
  untitledStudy: "Estudo sem título",
  offline: "sem ligação",
};

export const appearance: typeof en.appearance = {
  ownName: "Português",
  language: "Idioma",
  theme: "Aspeto",
  themes: { auto: "Automático", light: "Claro", dark: "Escuro" },
  sound: "Som",
  sounds: { off: "Desligado", on: "Ligado" },
};

export const coachEntry: typeof en.coachEntry = {
  title: "Para professores",
  description: "Trabalhos de casa, turmas e torneios.",
};

export const tournamentsEntry: typeof en.tournamentsEntry = {
  title: "Torneios",
  description: "Emparelhamentos, classificação e diplomas.",
};

export const liveEntry: typeof en.liveEntry = {
  title: "Em direto",
  description: "Joga com alguém que está noutro dispositivo.",
};

export const shareTitle: typeof en.shareTitle = "Partilhar";

export const themeNames: typeof en.themeNames = {
  "two-hands": "Duas mãos",
  counting: "Contar peças",
  "dead-end": "Becos sem saída",
  forcing: "Uma só resposta",
  "run-out": "Esgotar peças",
  "last-tile": "A última peça",
};

export const outcomes: typeof en.outcomes = {
  clean: "À primeira",
  helped: "Com erros ou dicas",
  watched: "Solução vista",
  failed: "Por resolver",
  untried: "Por tentar",
};

export const clock: typeof en.clock = {
  label: "Relógio",
  none: "Nenhum",
  untimed: "Cada um pensa o tempo que quiser.",
  timed: (seconds) => `Para cada jogador, e mais ${seconds} segundos por cada peça.`,
};

export const fileRefusals: typeof en.fileRefusals = {
  notText: (name) =>
    `«${name}» não é um ficheiro de texto que se consiga ler. Guarda-o como texto ou CSV, em UTF-8, e tenta outra vez.`,
  tooLarge: (name, megabytes) => `«${name}» ultrapassa o limite de ${megabytes} MB. Nada mudou.`,
};

export const tasks: typeof en.tasks = {
  topics: {
    opening: "A abertura",
    regions: "Regiões",
    colours: "Contar as cores",
    "fighting-on": "Não desistir",
  },
  chapter: (name) => `Capítulo: ${name}`,
  win: (level) => `Vence o nível ${level}`,
};

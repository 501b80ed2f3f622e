import type { Translations } from "../site";

const en = {
  title: "Backup",
  note: "Games, studies, classes and progress are kept in this browser only. One file carries them all to another.",
  export: "Export",
  import: "Import",
  unkept: "The backup is open, but this browser cannot keep it all. Hold on to the file.",
  "not-a-backup": "That is not a Sinapsis backup, or it is damaged. Nothing has changed.",
  newer: "That backup comes from a newer Sinapsis. Update this one to import it. Nothing has changed.",
  imported: (added: string): string => `The backup has been imported. It added ${added}.`,
  players: (names: string[]): string =>
    `${names.length === 1 ? "1 player" : `${names.length} players`} (${names.join(", ")})`,
  games: (n: number): string => (n === 1 ? "1 game" : `${n} games`),
  puzzles: (n: number): string => (n === 1 ? "1 solved puzzle" : `${n} solved puzzles`),
  studies: (n: number): string => (n === 1 ? "1 study" : `${n} studies`),
  classes: (n: number): string => (n === 1 ? "1 class" : `${n} classes`),
  sets: (n: number): string => (n === 1 ? "1 set" : `${n} sets`),
  handIns: (n: number): string => (n === 1 ? "1 hand-in" : `${n} hand-ins`),
  tournaments: (n: number): string => (n === 1 ? "1 tournament" : `${n} tournaments`),
  others: "some settings or progress",
  nothingNew: "The backup holds nothing that is not here already.",
  setAside: "Part of it could not be read, and has been set aside.",
  mayBeErased: "This browser may erase your games and progress if you stay away for some days.",
  saveCopy: "Save a backup",
};

const es: typeof en = {
  title: "Copia de seguridad",
  note: "Las partidas, los estudios, las clases y el progreso se guardan solo en este navegador. Con un archivo te lo llevas todo a otro.",
  export: "Exportar",
  import: "Importar",
  unkept: "La copia está abierta, pero este navegador no puede guardarla entera. Conserva el archivo.",
  "not-a-backup": "Eso no es una copia de Sinapsis, o está dañada. No ha cambiado nada.",
  newer:
    "Esa copia es de una versión más nueva de Sinapsis. Actualiza esta para importarla. No ha cambiado nada.",
  imported: (added) => `La copia se ha importado. Ha añadido ${added}.`,
  players: (names) =>
    `${names.length === 1 ? "1 jugador" : `${names.length} jugadores`} (${names.join(", ")})`,
  games: (n) => (n === 1 ? "1 partida" : `${n} partidas`),
  puzzles: (n) => (n === 1 ? "1 problema resuelto" : `${n} problemas resueltos`),
  studies: (n) => (n === 1 ? "1 estudio" : `${n} estudios`),
  classes: (n) => (n === 1 ? "1 clase" : `${n} clases`),
  sets: (n) => (n === 1 ? "1 serie" : `${n} series`),
  handIns: (n) => (n === 1 ? "1 entrega" : `${n} entregas`),
  tournaments: (n) => (n === 1 ? "1 torneo" : `${n} torneos`),
  others: "algunos ajustes o progresos",
  nothingNew: "La copia no tiene nada que no esté ya aquí.",
  setAside: "Una parte no se ha podido leer y se ha guardado aparte.",
  mayBeErased: "Este navegador puede borrar tus partidas y tu progreso si pasas unos días sin entrar.",
  saveCopy: "Guardar una copia",
};

const pt: typeof en = {
  title: "Cópia de segurança",
  note: "Os jogos, os estudos, as turmas e o progresso ficam só neste navegador. Com um ficheiro levas tudo para outro.",
  export: "Exportar",
  import: "Importar",
  unkept: "A cópia está aberta, mas este navegador não consegue guardá-la toda. Não apagues o ficheiro.",
  "not-a-backup": "Isso não é uma cópia do Sinapsis, ou está danificada. Nada mudou.",
  newer: "Essa cópia é de uma versão mais recente do Sinapsis. Atualiza esta para a importares. Nada mudou.",
  imported: (added) => `A cópia foi importada. Acrescentou ${added}.`,
  players: (names) =>
    `${names.length === 1 ? "1 jogador" : `${names.length} jogadores`} (${names.join(", ")})`,
  games: (n) => (n === 1 ? "1 jogo" : `${n} jogos`),
  puzzles: (n) => (n === 1 ? "1 desafio resolvido" : `${n} desafios resolvidos`),
  studies: (n) => (n === 1 ? "1 estudo" : `${n} estudos`),
  classes: (n) => (n === 1 ? "1 turma" : `${n} turmas`),
  sets: (n) => (n === 1 ? "1 série" : `${n} séries`),
  handIns: (n) => (n === 1 ? "1 entrega" : `${n} entregas`),
  tournaments: (n) => (n === 1 ? "1 torneio" : `${n} torneios`),
  others: "algumas definições ou progressos",
  nothingNew: "A cópia não tem nada que não esteja já aqui.",
  setAside: "Não foi possível ler uma parte, que ficou guardada à parte.",
  mayBeErased: "Este navegador pode apagar os teus jogos e o teu progresso se passares uns dias sem cá vir.",
  saveCopy: "Guardar uma cópia",
};

const fr: typeof en = {
  title: "Sauvegarde",
  note: "Les parties, les études, les classes et la progression ne sont gardées que dans ce navigateur. Un fichier suffit pour tout emporter ailleurs.",
  export: "Exporter",
  import: "Importer",
  unkept: "La sauvegarde est ouverte, mais ce navigateur ne peut pas tout garder. Conserve le fichier.",
  "not-a-backup": "Ce n’est pas une sauvegarde de Sinapsis, ou elle est abîmée. Rien n’a changé.",
  newer:
    "Cette sauvegarde vient d’une version plus récente de Sinapsis. Mets celle-ci à jour pour l’importer. Rien n’a changé.",
  imported: (added) => `La sauvegarde a été importée. Elle a ajouté ${added}.`,
  players: (names) => `${names.length === 1 ? "1 joueur" : `${names.length} joueurs`} (${names.join(", ")})`,
  games: (n) => (n === 1 ? "1 partie" : `${n} parties`),
  puzzles: (n) => (n === 1 ? "1 problème résolu" : `${n} problèmes résolus`),
  studies: (n) => (n === 1 ? "1 étude" : `${n} études`),
  classes: (n) => (n === 1 ? "1 classe" : `${n} classes`),
  sets: (n) => (n === 1 ? "1 série" : `${n} séries`),
  handIns: (n) => (n === 1 ? "1 copie" : `${n} copies`),
  tournaments: (n) => (n === 1 ? "1 tournoi" : `${n} tournois`),
  others: "quelques réglages ou progrès",
  nothingNew: "La sauvegarde ne contient rien qui ne soit déjà ici.",
  setAside: "Des données illisibles ont été mises de côté.",
  mayBeErased:
    "Ce navigateur peut effacer tes parties et ta progression si tu restes quelques jours sans venir.",
  saveCopy: "Faire une sauvegarde",
};

export const BACKUP_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

import type { Translations } from "../site";

const en = {
  title: "My studies",
  description: "Write notes on games, and compose problems.",
  invitation: "Write your first study",
  empty:
    "A study is a game with your comments, arrows and variations, or a problem that you make up. Send it as a link, print it, or put it on your club’s site.",
  create: "New study",
  filter: "Search",
  noMatch: "No study has those words.",
  unreadable: "This study cannot be read",
  game: (tiles: number): string => (tiles === 1 ? "Game of 1 tile" : `Game of ${tiles} tiles`),
  problem: "Problem",
  set: (n: number): string => `Set of ${n}`,
  duplicate: "Duplicate",
  duplicated: "The copy is at the top of the list.",
  removed: "Deleted",
};

const es: typeof en = {
  title: "Mis estudios",
  description: "Comenta partidas y compón problemas.",
  invitation: "Escribe tu primer estudio",
  empty:
    "Un estudio es una partida con tus comentarios, flechas y variantes, o un problema que te inventas. Envíalo como enlace, imprímelo o ponlo en la web de tu club.",
  create: "Nuevo estudio",
  filter: "Buscar",
  noMatch: "Ningún estudio tiene esas palabras.",
  unreadable: "Este estudio no se puede leer",
  game: (tiles) => (tiles === 1 ? "Partida de 1 ficha" : `Partida de ${tiles} fichas`),
  problem: "Problema",
  set: (n) => `Serie de ${n}`,
  duplicate: "Duplicar",
  duplicated: "La copia está al principio de la lista.",
  removed: "Borrado",
};

const pt: typeof en = {
  title: "Os meus estudos",
  description: "Comenta jogos e compõe desafios.",
  invitation: "Escreve o teu primeiro estudo",
  empty:
    "Um estudo é um jogo com os teus comentários, setas e variantes, ou um desafio inventado por ti. Envia-o numa ligação, imprime-o ou põe-no no site do teu clube.",
  create: "Novo estudo",
  filter: "Procurar",
  noMatch: "Nenhum estudo tem essas palavras.",
  unreadable: "Não é possível ler este estudo",
  game: (tiles) => (tiles === 1 ? "Jogo de 1 peça" : `Jogo de ${tiles} peças`),
  problem: "Desafio",
  set: (n) => `Série de ${n}`,
  duplicate: "Duplicar",
  duplicated: "A cópia está no topo da lista.",
  removed: "Apagado",
};

const fr: typeof en = {
  title: "Mes études",
  description: "Commente des parties et compose des problèmes.",
  invitation: "Écris ta première étude",
  empty:
    "Une étude, c’est une partie avec tes commentaires, tes flèches et tes variantes, ou un problème que tu inventes. Envoie-la par un lien, imprime-la ou mets-la sur le site de ton club.",
  create: "Nouvelle étude",
  filter: "Chercher",
  noMatch: "Aucune étude ne contient ces mots.",
  unreadable: "Cette étude est illisible",
  game: (tiles) => (tiles < 2 ? `Partie de ${tiles} pièce` : `Partie de ${tiles} pièces`),
  problem: "Problème",
  set: (n) => `Série de ${n}`,
  duplicate: "Dupliquer",
  duplicated: "La copie est en haut de la liste.",
  removed: "Supprimée",
};

export const STUDIES_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

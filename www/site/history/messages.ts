import type { Translations } from "../site";

const en = {
  title: "My games",
  description: "Your results, and games to resume or review.",
  empty: "Your games will appear here.",
  won: "Won",
  lost: "Lost",
  victory: "Won",
  defeat: "Lost",
  resume: "Resume",
  unfinished: "In progress",
  finished: "Finished",
  more: "Show more",
  remove: "Delete",
  confirm: "Delete this game?",
  unsent: "Send your move",
  credit: "A game counts only if one level played all of it.",
};

const es: typeof en = {
  title: "Mis partidas",
  description: "Tus resultados, y partidas para seguir o repasar.",
  empty: "Aquí aparecerán tus partidas.",
  won: "Ganadas",
  lost: "Perdidas",
  victory: "Ganada",
  defeat: "Perdida",
  resume: "Seguir",
  unfinished: "Sin terminar",
  finished: "Terminadas",
  more: "Ver más",
  remove: "Borrar",
  confirm: "¿Borrar esta partida?",
  unsent: "Envía tu jugada",
  credit: "Solo cuentan las partidas que un mismo nivel ha jugado enteras.",
};

const pt: typeof en = {
  title: "Os meus jogos",
  description: "Os teus resultados, e jogos para continuar ou rever.",
  empty: "Os teus jogos vão aparecer aqui.",
  won: "Vitórias",
  lost: "Derrotas",
  victory: "Vitória",
  defeat: "Derrota",
  resume: "Continuar",
  unfinished: "Por acabar",
  finished: "Terminados",
  more: "Ver mais",
  remove: "Apagar",
  confirm: "Apagar este jogo?",
  unsent: "Envia a tua jogada",
  credit: "Só contam os jogos que um mesmo nível jogou do princípio ao fim.",
};

const fr: typeof en = {
  title: "Mes parties",
  description: "Tes résultats, et des parties à reprendre ou à revoir.",
  empty: "Tes parties apparaîtront ici.",
  won: "Gagnées",
  lost: "Perdues",
  victory: "Gagnée",
  defeat: "Perdue",
  resume: "Reprendre",
  unfinished: "En cours",
  finished: "Terminées",
  more: "Voir plus",
  remove: "Supprimer",
  confirm: "Supprimer cette partie ?",
  unsent: "Envoie ton coup",
  credit: "Une partie ne compte que si un même niveau l’a jouée en entier.",
};

export const HISTORY_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

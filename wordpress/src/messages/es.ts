import type * as en from "./en";

export const php: typeof en.php = {
  description:
    "Juegos, problemas y partidas comentadas de Sinapsis y Faísca, y un problema semanal con clasificación.",
  settingsNote:
    "Todos los tableros de la web siguen estos ajustes. Los colores que no elijas se toman del tema.",
  likeTheme: "Como el tema",
  likePage: "Como la página",
  light: "Claros",
  dark: "Oscuros",
  deviceFont: "La del dispositivo",
  language: "Idioma",
  colours: "Colores",
  font: "Tipografía",
  width: "Anchura máxima",
  accent: "Casilla en juego",
  first: "Jugador 1",
  second: "Jugador 2",
  board: "Marco",
  cell: "Casillas",
  inFeed: "Ver el tablero en la web",
  noScript: "El problema semanal necesita JavaScript.",
  problems: "Problemas semanales",
  privacy:
    "Cuando respondes al problema semanal, guardamos el nombre que indicas, tu jugada y su hora, y tu correo electrónico si lo das o has iniciado sesión. Tu nombre se publica si aciertas. Una cookie, que dura un año, y el almacenamiento de tu navegador te permiten cambiar la respuesta. Un resumen cifrado de tu dirección IP limita las respuestas durante diez minutos. Nada se envía a otra web.",
  answers: "Respuestas al problema semanal",
  name: "Nombre",
  problem: "Problema",
  answer: "Respuesta",
  sent: "Enviada",
};

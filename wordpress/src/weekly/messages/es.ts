import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const weekly: typeof en.weekly = {
  locale: "es",
  title: "Problema de la semana",
  next: (day) => `El próximo problema llega el ${day}.`,
  none: "Ahora mismo no hay ningún problema por resolver.",
  name: "Tu nombre",
  nameNote: "Tu nombre se publica si aciertas. Vale un apodo.",
  send: "Enviar respuesta",
  notSent: "Aún no la has enviado. Escribe tu nombre y pulsa Enviar respuesta.",
  change: "Enviar el cambio",
  sent: (move, name) => `Recibida: ${move}, de ${name}.`,
  unsent: (move, name) => `Aún no has enviado el cambio. Sigue valiendo ${move}, de ${name}.`,
  withdraw: "Retirar mi respuesta",
  withdrawn: "Respuesta retirada. Si quieres que cuente, envíala otra vez.",
  notMe: (name) => `No soy ${name}`,
  renamed: (name) => `Soy ${name}, con otro nombre`,
  somebodyElse: "Soy otra persona",
  privacy: "Tus datos",
  email: "Correo electrónico (opcional)",
  emailNote:
    "Nunca se muestra. Solo sirve para pedir al club una copia de tus respuestas, o que las borre. Una cookie te permite cambiar tu respuesta desde este dispositivo.",
  retry: "Reintentar",
  refusals: {
    closed: "Tu respuesta no ha contado, porque ese problema ya se había cerrado.",
    "no-move": "Coloca antes una ficha en el tablero.",
    "bad-name": "Escribe un nombre de hasta 40 letras.",
    "bad-email": "Eso no es una dirección de correo. Corrígela o déjala en blanco.",
    who: "En este dispositivo se ha respondido con otro nombre. ¿Quién eres?",
    "too-many": "Han llegado demasiadas respuestas desde aquí. Prueba otra vez dentro de diez minutos.",
    "not-saved": "La web no ha podido guardar tu respuesta. Prueba otra vez.",
    "no-reply": "La web no ha respondido. Comprueba la conexión y prueba otra vez.",
  },
  solution: (day) => `La solución del ${day}`,
  archive: "Archivo",
  keys: (moves) => `Gana ${moves.join(" o ")}.`,
  ownRight: (move) => `Respondiste ${move}. ¡Enhorabuena!`,
  ownWrong: (move) => `Respondiste ${move}, que pierde. Pruébala en el tablero para ver por qué.`,
  found: (count, total) =>
    count === 0
      ? `Nadie acertó.`
      : plural(count, {
          one: `Acertó ${count} persona de ${total}:`,
          other: `Acertaron ${count} de ${total}:`,
        }),
  ladder: (month) => `Clasificación de ${month}`,
  month: "Mes",
  columns: ["Puesto", "Nombre", "Aciertos"],
  emptyLadder: "Nadie tiene puntos este mes.",
};

import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("es");

export const today: typeof en.today = {
  title: "Tus cinco minutos de hoy",
  streak: (days) => plural(days, { one: `Racha: ${days} día`, other: `Racha: ${days} días` }),
  daily: "Resuelve el problema de hoy",
  repeats: (count) => plural(count, { one: `Repite ${count} problema`, other: `Repite ${count} problemas` }),
  challenge: (name) => `Próximo rival: ${name}`,
  puzzles: "Resuelve unos problemas",
};

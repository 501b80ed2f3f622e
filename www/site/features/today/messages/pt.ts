import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const today: typeof en.today = {
  title: "Os teus cinco minutos de hoje",
  streak: (days) => plural(days, { one: `Sequência: ${days} dia`, other: `Sequência: ${days} dias` }),
  daily: "Resolve o desafio de hoje",
  repeats: (count) => plural(count, { one: `Repete ${count} desafio`, other: `Repete ${count} desafios` }),
  challenge: (name) => `A seguir: ${name}`,
  puzzles: "Resolve alguns desafios",
};

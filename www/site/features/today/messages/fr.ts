import { pluralIn } from "../../../../messages/plural";
import type * as en from "./en";

const plural = pluralIn("fr");

export const today: typeof en.today = {
  title: "Tes cinq minutes du jour",
  streak: (days) => plural(days, { one: `Série : ${days} jour`, other: `Série : ${days} jours` }),
  daily: "Résous le problème du jour",
  repeats: (count) => plural(count, { one: `Refais ${count} problème`, other: `Refais ${count} problèmes` }),
  challenge: (name) => `Prochain défi : ${name}`,
  puzzles: "Résous quelques problèmes",
};

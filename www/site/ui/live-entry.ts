/** The names of live play, apart from its other words, which the first screen does not carry. */
import type { Translations } from "../site";

export const LIVE_ENTRY: Translations<{ title: string; description: string }> = {
  es: {
    title: "En directo",
    description: "Juega con alguien que está en otro dispositivo.",
  },
  en: {
    title: "Live game",
    description: "Play a friend who is on another device.",
  },
  pt: {
    title: "Em direto",
    description: "Joga com alguém que está noutro dispositivo.",
  },
  fr: {
    title: "En direct",
    description: "Joue avec quelqu’un qui est sur un autre appareil.",
  },
};

import type { Translations } from "../site";

const en = {
  language: "Language",
  theme: "Appearance",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sound",
  sounds: { off: "Off", on: "On" },
};

const es: typeof en = {
  language: "Idioma",
  theme: "Aspecto",
  themes: { auto: "Automático", light: "Claro", dark: "Oscuro" },
  sound: "Sonido",
  sounds: { off: "Apagado", on: "Encendido" },
};

const pt: typeof en = {
  language: "Idioma",
  theme: "Aspeto",
  themes: { auto: "Automático", light: "Claro", dark: "Escuro" },
  sound: "Som",
  sounds: { off: "Desligado", on: "Ligado" },
};

const fr: typeof en = {
  language: "Langue",
  theme: "Apparence",
  themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
  sound: "Son",
  sounds: { off: "Coupé", on: "Activé" },
};

export const APPEARANCE_MESSAGES: Translations<typeof en> = { es, en, pt, fr };

/** Each language by its own name. */
export const LANGUAGES: [string, string][] = [
  ["es", "Español"],
  ["en", "English"],
  ["pt", "Português"],
  ["fr", "Français"],
];

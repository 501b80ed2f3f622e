import type { Translations } from "../../site";

/** Apart from the dialog's other words, which the first screen does not carry. */
export const SHARE_TITLE: Translations<string> = {
  es: "Compartir",
  en: "Share",
  pt: "Partilhar",
  fr: "Partager",
};

import type { Translations } from "../../site";

export const PRINT_TITLE: Translations<string> = {
  es: "Imprimir",
  en: "Print",
  pt: "Imprimir",
  fr: "Imprimer",
};

/** Reads a file that the visitor chose or dropped, however it was saved. */
import { ensureString } from "ensure-string";
import type { Site, Translations } from "../site";

const MAX_FILE_MB = 20;

const REFUSALS: Translations<Record<"notText" | "tooLarge", (name: string) => string>> = {
  es: {
    notText: (name) =>
      `«${name}» no es un archivo de texto que se pueda leer. Guárdalo como texto o CSV, en UTF-8, y prueba otra vez.`,
    tooLarge: (name) => `«${name}» supera el límite de ${MAX_FILE_MB} MB. No ha cambiado nada.`,
  },
  en: {
    notText: (name) =>
      `“${name}” is not a text file that can be read. Save it as text or CSV, in UTF-8, and try again.`,
    tooLarge: (name) => `“${name}” is larger than the limit of ${MAX_FILE_MB} MB. Nothing has changed.`,
  },
  pt: {
    notText: (name) =>
      `«${name}» não é um ficheiro de texto que se consiga ler. Guarda-o como texto ou CSV, em UTF-8, e tenta outra vez.`,
    tooLarge: (name) => `«${name}» ultrapassa o limite de ${MAX_FILE_MB} MB. Nada mudou.`,
  },
  fr: {
    notText: (name) =>
      `« ${name} » n’est pas un fichier texte lisible. Enregistre-le en texte ou en CSV, en UTF-8, et réessaie.`,
    tooLarge: (name) => `« ${name} » dépasse la limite de ${MAX_FILE_MB} Mo. Rien n’a changé.`,
  },
};

/** `null` if the file is refused, which a notice then says. */
export async function readTextFile({ notices }: Site, file: File): Promise<string | null> {
  const isTooLarge = file.size > MAX_FILE_MB * 1e6;
  const text = isTooLarge ? null : await file.arrayBuffer().then(ensureString, () => null);
  // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
  if (text !== null && !text.includes("\0")) return text;
  notices.show({ text: (language) => REFUSALS[language][isTooLarge ? "tooLarge" : "notText"](file.name) });
  return null;
}

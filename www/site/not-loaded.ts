/** What the visitor is told when a script that is fetched on demand does not arrive. */
import type { Notice } from "./notices";
import type { Translations } from "./site";

const TEXTS: Translations<[problem: string, retry: string]> = {
  es: ["No se ha podido cargar esta página. Comprueba la conexión y prueba otra vez.", "Probar otra vez"],
  en: ["This page could not be loaded. Check the connection and try again.", "Try again"],
  pt: [
    "Não foi possível carregar esta página. Verifica a ligação à internet e tenta outra vez.",
    "Tentar outra vez",
  ],
  fr: ["Impossible de charger cette page. Vérifie la connexion et réessaie.", "Réessayer"],
};

export const NOT_LOADED = {
  text: (language) => TEXTS[language][0],
  // The script is also missing when a new release has replaced it, so trying again means a reload.
  action: { label: (language) => TEXTS[language][1], run: () => location.reload() },
} satisfies Notice;

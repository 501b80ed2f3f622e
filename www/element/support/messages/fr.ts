import type * as en from "./en";

export const failures: typeof en.failures = {
  tooOld: "Ce navigateur est trop ancien pour Sinapsis.",
  noScript: "Sinapsis a besoin de JavaScript.",
  notLoaded:
    "Une partie de Sinapsis n’a pas pu être chargée. Vérifie la connexion, recharge la page et réessaie.",
  retry: "Réessayer",
};

import type * as en from "./en";

export const failures: typeof en.failures = {
  tooOld: "Este navegador es demasiado antiguo para Sinapsis.",
  noScript: "Sinapsis necesita JavaScript.",
  notLoaded:
    "No se ha podido cargar una parte de Sinapsis. Comprueba la conexión, recarga la página y prueba otra vez.",
  retry: "Probar otra vez",
};

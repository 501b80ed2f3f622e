import type * as en from "./en";

export const failures: typeof en.failures = {
  tooOld: "Este navegador é demasiado antigo para o Sinapsis.",
  noScript: "O Sinapsis precisa de JavaScript.",
  notLoaded:
    "Não foi possível carregar uma parte do Sinapsis. Verifica a ligação à internet, recarrega a página e tenta outra vez.",
  retry: "Tentar outra vez",
};

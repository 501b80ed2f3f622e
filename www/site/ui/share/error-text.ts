import type { CodedError } from "../../../engine/errors";
import { describeError } from "../../../messages/errors";
import type { LinkFault } from "../../packed-text";
import { type Translations, useMessages, useTranslation } from "../../site";
import { MAX_SET_PUZZLES } from "../../store/homework-kinds";

const FAULTS: Translations<Record<LinkFault | "set-too-long", string>> = {
  es: {
    "link-cut":
      "A este enlace le falta el final, así que no se puede abrir. Cópialo entero, o pídelo otra vez.",
    "link-damaged": "Una parte de este enlace ha cambiado, así que no se puede abrir. Pídelo otra vez.",
    "link-newer":
      "Este enlace es de una versión más nueva de Sinapsis. Recarga la página, o ábrelo en el sitio de donde viene.",
    "link-too-long": "El texto de este enlace supera el límite de 1 MiB, así que no se ha abierto.",
    "set-too-long": `Una serie admite ${MAX_SET_PUZZLES} problemas como máximo. Divídela en dos.`,
  },
  en: {
    "link-cut":
      "The end of this link is missing, so it cannot be opened. Copy the whole link, or ask for it again.",
    "link-damaged": "Part of this link has been changed, so it cannot be opened. Ask for it again.",
    "link-newer":
      "This link was made by a newer version of Sinapsis. Reload the page, or open it on the site that it came from.",
    "link-too-long": "The text in this link is past the limit of 1 MiB, so it was not opened.",
    "set-too-long": `A set holds up to ${MAX_SET_PUZZLES} puzzles. Split it in two.`,
  },
  pt: {
    "link-cut":
      "Falta o fim desta ligação, por isso não é possível abri-la. Copia-a inteira, ou pede-a outra vez.",
    "link-damaged":
      "Uma parte desta ligação foi alterada, por isso não é possível abri-la. Pede-a outra vez.",
    "link-newer":
      "Esta ligação é de uma versão mais recente do Sinapsis. Recarrega a página, ou abre-a no site de onde veio.",
    "link-too-long": "O texto desta ligação ultrapassa o limite de 1 MiB, por isso não foi aberto.",
    "set-too-long": `Uma série leva ${MAX_SET_PUZZLES} desafios, no máximo. Divide-a em duas.`,
  },
  fr: {
    "link-cut": "Il manque la fin de ce lien : il ne peut pas s’ouvrir. Copie-le en entier, ou redemande-le.",
    "link-damaged": "Une partie de ce lien a été modifiée : il ne peut pas s’ouvrir. Redemande-le.",
    "link-newer":
      "Ce lien vient d’une version plus récente de Sinapsis. Recharge la page, ou ouvre-le sur le site d’où il vient.",
    "link-too-long": "Le texte de ce lien dépasse la limite de 1 Mio : il n’a pas été ouvert.",
    "set-too-long": `Une série compte ${MAX_SET_PUZZLES} problèmes au plus. Coupe-la en deux.`,
  },
};

/** Words the engine's errors, and those of the site's own links. */
export function useErrorText(): (error: CodedError) => string {
  const faults: Record<string, string> = useTranslation(FAULTS);
  const messages = useMessages();
  return (error) => faults[error.code] ?? describeError(error, messages);
}

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { asCodedError, type CodedError, orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import { unpackText } from "../../../links/packed-text";
import { findLink } from "../../model/links/pasted-links";
import type { Route } from "../../model/links/routes";

/** Unpacks a link to a study when `text` is one. It gives the error of a link that cannot be used. */
export function usePastedStudy(
  text: string,
  onStudy: (study: string, link: Route) => void,
): CodedError | null {
  // A study's comment may hold a link to another.
  const link = useMemo(() => (orNull(() => treesOf(text)) ? undefined : findLink(text)?.link), [text]);
  const [failure, setFailure] = useState<{ link: Route; error: CodedError } | null>(null);
  useLayoutEffect(() => {
    if (!link?.study) return undefined;
    let isWanted = true;
    unpackText(link.study)
      .then((study) => isWanted && onStudy(study, link))
      .catch((error) => setFailure({ link, error: asCodedError(error) }));
    return () => {
      isWanted = false;
    };
  }, [link]);
  return failure && failure.link === link ? failure.error : null;
}

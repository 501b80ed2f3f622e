/** An error in words, and a link to the legal moves before it if there are any. */

import type { JSX } from "preact";
import type { CodedError } from "../../../engine/errors";
import { readPosition } from "../../../engine/positions";
import type { BoardRoute } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { useErrorText } from "../../ui/share/error-text";
import { useTranslation } from "../../ui/site";
import { OPEN_MESSAGES } from "./messages";

export function ErrorNotice({ error, route = {} }: { error: CodedError; route?: BoardRoute }): JSX.Element {
  const texts = useTranslation(OPEN_MESSAGES);
  const describe = useErrorText();
  const tiles = error.before ? readPosition(error.before).moves.length : 0;
  return (
    <>
      <p class="problem" role="alert" id="problem">
        {describe({ ...error, move: error.move ?? (tiles > 0 ? tiles + 1 : null) })}
      </p>
      {tiles > 0 && (
        <a class="call" href={toFragment({ ...route, game: error.before ?? "" })}>
          {texts.before(tiles)}
        </a>
      )}
    </>
  );
}

/** A link that cannot be followed: what is wrong with it, and the moves that can be saved. */
import type { JSX } from "preact";
import type { CodedError } from "../../engine/errors";
import { type Params, toFragment } from "../links";
import { useTranslation } from "../site";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { ErrorNotice } from "./error-notice";
import { OPEN_MESSAGES } from "./messages";

export function DamagedLinkPage({ error, params }: { error: CodedError; params: Params }): JSX.Element {
  const texts = useTranslation(OPEN_MESSAGES);
  // The moves before the wrong one are not what the other player of a game by link has sent.
  const {
    page: _page,
    id: _id,
    match: _match,
    study: _study,
    set: _set,
    handin: _handin,
    ...attributes
  } = params;
  return (
    <Page title={error.code === "link-newer" ? texts.newer : texts.damaged} section="play">
      <ErrorNotice error={error} params={attributes} />
      <a class="quiet" href={toFragment({})}>
        <Icon name="back" />
        {texts.back}
      </a>
    </Page>
  );
}

/** A link that cannot be followed: what is wrong with it, and the moves that can be saved. */
import type { JSX } from "preact";
import type { CodedError } from "../../../engine/errors";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useTranslation } from "../../ui/site";
import { ErrorNotice } from "./error-notice";
import { OPEN_MESSAGES } from "./messages";

export function DamagedLinkPage({ error, route }: { error: CodedError; route: Route }): JSX.Element {
  const texts = useTranslation(OPEN_MESSAGES);
  // The moves before the wrong one are not what the other player of a game by link has sent.
  const attributes = route.page
    ? {}
    : { ...route, match: "", study: "", set: "", handin: "", card: "", unknown: "" };
  return (
    <Page title={error.code === "link-newer" ? texts.newer : texts.damaged} section="play">
      <ErrorNotice error={error} route={attributes} />
      <a class="quiet" href={toFragment({})}>
        <Icon name="back" />
        {texts.back}
      </a>
    </Page>
  );
}

/** What the player who made a game sees until a friend joins: its code, its link and its QR code. */
import type { JSX } from "preact";
import { Page } from "../../ui/page";
import { useRequest } from "../../ui/server/use-request";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import type { GameProps } from "./game-props";
import { LIVE_MESSAGES } from "./messages";

export function InvitationPage({ connection, game: { code } }: GameProps): JSX.Element {
  const { router } = useSite();
  const { invitation: texts, status } = useTranslation(LIVE_MESSAGES);
  const [run] = useRequest();
  const cancel = (): void =>
    run(async () => {
      await connection.act("cancel");
      router.redirect({ page: "live" });
    });
  return (
    <Page title={texts.title} section="play">
      <section class="live-invitation">
        <p>{texts.how}</p>
        <p class="game-code">
          <span aria-hidden="true">{code}</span>
          <span class="spoken">{[...code].join(" ")}</span>
        </p>
        <p class="note" role="status">
          {connection.failure.value ? status.reconnecting : texts.waiting}
        </p>
        <LinkSharing route={{ live: code }} purpose="live" />
        <button type="button" class="quiet" onClick={cancel}>
          {texts.cancel}
        </button>
      </section>
    </Page>
  );
}

/** A desk's private link that has been opened. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { DeskLinks } from "../../../model/classroom/desk-links";
import { KEY } from "../../../model/homework/kinds";
import { Page } from "../../../ui/page";
import { SERVER_MESSAGES } from "../../../ui/server/messages";
import { useRequest } from "../../../ui/server/use-request";
import { useSite, useTranslation } from "../../../ui/site";
import { COACH_HOME } from "../addresses";
import { COACH_MESSAGES } from "../messages";

export function DeskLinkPage({ secret }: { secret: string }): JSX.Element {
  const { store, router, liveServer } = useSite();
  const [texts, { problems }, [run, isBusy]] = [
    useTranslation(COACH_MESSAGES).server,
    useTranslation(SERVER_MESSAGES),
    useRequest(),
  ];
  const [isUnknown, setUnknown] = useState(!v.is(KEY, secret));
  const open = async (): Promise<void> => {
    if (await DeskLinks.of(store).adopt(secret)) router.redirect(COACH_HOME);
    else setUnknown(true);
  };
  return (
    <Page title={texts.deskLink} section="more">
      {isUnknown || !liveServer.isExpected ? (
        <p class="problem" role="alert">
          {isUnknown ? texts.unknownDesk : problems["no-server"]}
        </p>
      ) : (
        <section>
          <p>{texts.deskLinkNote}</p>
          <button type="button" class="primary" aria-busy={isBusy} onClick={() => run(open)}>
            {texts.openDesk}
          </button>
        </section>
      )}
    </Page>
  );
}

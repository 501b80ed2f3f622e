/** A hand-in that this device has no key for. */
import type { JSX } from "preact";
import { deskCode } from "../../model/homework/desk-keys";
import { Page } from "../../ui/page";
import { useTranslation } from "../../ui/site";
import { COACH_MESSAGES } from "./messages";

export function SealedPage({ desk, title }: { desk: string; title: string }): JSX.Element {
  const { sealed: texts, set } = useTranslation(COACH_MESSAGES);
  return (
    <Page title={texts.title} section="more">
      <p>{texts.forDesk(title || set.untitled, deskCode(desk))}</p>
      <p class="note">{texts.ifChild}</p>
      <p class="note">{texts.ifCoach}</p>
    </Page>
  );
}

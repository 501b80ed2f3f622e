/** The field that takes a chat, and what came of the last one. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { deskCode } from "../../model/homework/desk-keys";
import type { Intake } from "../../model/homework/hand-ins";
import { PACKED_END } from "../../model/links/packed-text";
import { findHandIns } from "../../model/links/pasted-links";
import { useSite, useTranslation } from "../../ui/site";
import { COACH_MESSAGES } from "./messages";
import { lastImport, receiveChat } from "./receive";

/** With more, only their number is said. */
const MAX_NAMED = 6;

function ReportText(): JSX.Element {
  const { router, language } = useSite();
  const { inbox: texts, sealed } = useTranslation(COACH_MESSAGES);
  const hash = router.pageKey;
  // Coming back to this page later must not bring old news.
  useLayoutEffect(
    () => () => {
      if (lastImport.peek()?.hash === hash) lastImport.value = null;
    },
    [],
  );
  const {
    outcomes = [],
    foreign = [],
    damaged = [],
  } = lastImport.value?.hash === hash ? lastImport.value : {};
  const desks = foreign.map(({ desk }) => desk);
  const report = (wanted: Intake): string => {
    const names = (outcomes ?? []).filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
    return names.length > 0 ? texts[wanted](list(names)) : "";
  };
  const list = (names: string[]): string =>
    names.length > MAX_NAMED
      ? texts.children(names.length)
      : new Intl.ListFormat(language.value).format(names);
  return (
    <div role="status" class="import-report">
      {outcomes === null && <p class="problem">{texts.notStored}</p>}
      {report("taken") && <p class="verdict">{report("taken")}</p>}
      {report("stale") && <p>{report("stale")}</p>}
      {report("deleted") && <p>{report("deleted")}</p>}
      {[...new Set(desks)].map((desk) => (
        <p key={desk} class="problem">
          {texts.foreign(desks.filter((other) => other === desk).length, deskCode(desk))} {sealed.ifCoach}
        </p>
      ))}
      {damaged.length > 0 && (
        <div class="problem">
          <ul>
            {damaged.map(({ line, sender, code }, i) => (
              <li key={i}>
                {texts.damaged(
                  line,
                  sender,
                  code === "link-cut" ? texts.cut : code === "link-newer" ? texts.newer : texts.changed,
                )}
              </li>
            ))}
          </ul>
          {texts.askAgain}
        </div>
      )}
    </div>
  );
}

export function Inbox(): JSX.Element {
  const site = useSite();
  const texts = useTranslation(COACH_MESSAGES).inbox;
  const [text, setText] = useState("");
  const onInput = (field: HTMLTextAreaElement, isTyped: boolean): void => {
    const { value } = field;
    const isWhole = findHandIns(value).some(({ packed }) => !isTyped || packed.endsWith(PACKED_END));
    setText(isWhole ? "" : value);
    if (!isWhole) return;
    // The text was empty before a paste too, so nothing would draw the field again.
    field.value = "";
    void receiveChat(site, value);
  };
  return (
    <section>
      <textarea
        rows={2}
        aria-label={texts.paste}
        placeholder={texts.paste}
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget, (event as InputEvent).data?.length === 1)}
      />
      <p class="problem" role="alert">
        {text.trim() && texts.none}
      </p>
      <ReportText />
    </section>
  );
}
